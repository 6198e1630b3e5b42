import { disc, type Pen, square } from "../board/pen.ts";
import type { GameView } from "../board/view.ts";
import { IN_PART, ON, PARTNER, partValue, WINS } from "../solver/marks.ts";
import styles from "./lightbulb.css?inline";

const SHADES = 32;

/** The least and the greatest value in view. */
function range(pen: Pen): [number, number] {
  let [least, most] = [Infinity, 0];
  pen.each((marks) => {
    least = Math.min(least, partValue(marks));
    most = Math.max(most, partValue(marks));
  });
  return [least, most];
}

export const lightbulb: GameView = {
  name: "lightbulb",
  twoStep: true,
  frame: { wraps: false, below: 8, least: 5, fitted: 6, usual: 18 },
  styles,
  words: {
    title: "Lightbulb",
    first: "Yvonne",
    second: "Zed",
    on: "lit",
    off: "unlit",
    pick: "Pick a marked bulb to toggle, or:",
    move: "({row}, {col}) alone",
    part: "Bulb ({row}, {col})",
    partColumn: "Lit bulb",
  },

  draw(pen, show) {
    const { size } = pen.layout;
    const [least, most] = show.has("values") ? range(pen) : [0, 0];
    const numbered = most > 0 && size >= Math.max(22, 10 * `${most}`.length);
    const heat = most > 0 && !numbered;
    // One translucent layer for each bit of a shade gives 32 shades in five passes.
    const shade = (marks: number) => ((partValue(marks) - least) * SHADES) / (most - least + 1);
    for (let bit = 1; heat && bit < SHADES; bit *= 2)
      pen.fill("var(--heat)", (marks) => shade(marks) & bit, bit / SHADES);
    // Around a tiny bulb there is no room for a ring, so the whole cell is filled.
    const rings = show.has("moves") && size >= 11;
    if (show.has("moves") && !rings) pen.fill("var(--accent)", (marks) => marks & WINS);
    pen.stamp("partner", square(size * 0.46), (marks) => marks & PARTNER);
    if (!heat)
      pen.stamp(numbered ? "socket" : "off", disc(size * (numbered ? 0.33 : 0.15)), (marks) => !(marks & ON));
    if (size >= 22) pen.stamp("glow", disc(size * 0.42), (marks) => marks & ON);
    pen.stamp("on", disc(size * (size < 22 ? 0.29 : 0.33)), (marks) => marks & ON);
    if (rings) pen.stamp("win", disc(Math.min(size * 0.44, size / 2 - 0.7)), (marks) => marks & WINS);
    if (!numbered) return;
    pen.each((marks, x, y) => {
      const font = Math.max(11, size * (most > 99 ? 0.24 : 0.3));
      if (marks & IN_PART) pen.text(marks & ON ? "value" : "faint", x, y, partValue(marks), font);
    });
  },
};
