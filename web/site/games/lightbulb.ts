import type { About } from "./about.ts";

export const lightbulb: About = {
  name: "lightbulb",
  title: "Lightbulb",
  invitation: "Click a bulb to switch it, or drag across several. A ring marks the start of a winning move.",
  rules:
    "Yvonne and Zed take turns, Yvonne first. A move switches one lit bulb off, and may then toggle one other bulb, further right in its row or further down its column. A player who finds every bulb off loses.",
  credit: "Topcoder SRM 738, LightbulbGame",
  starter: "0100000/0000010/1001000/0000000/0010001",
  examples: ["000/000/000", "0000/0100/0000", "00000/01001/00000", "10/01", "1111/1110"],
  contest: { rows: 50, cols: 50 },
  fixedRows: false,
  invertible: true,
};
