import { disc, type Pen, square } from "../board/pen.ts";
import type { GameView } from "../board/view.ts";
import { IN_PART, LEGAL, ON, PART_END, PART_START, partValue, SAFE, TRACED, WINS } from "../solver/marks.ts";
import styles from "./path.css?inline";

const cross = (reach: number): string =>
  `m${-reach} ${-reach}l${2 * reach} ${2 * reach}m0 ${-2 * reach}l${-2 * reach} ${2 * reach}`;

/** Joins the traced cells, and runs off both ends of each line. */
function thread(pen: Pen): void {
  const { size } = pen.layout;
  let d = "";
  pen.each((marks, x, y, { cols, marks: all }, index) => {
    if (!(marks & TRACED)) return;
    const traced = (at: number) => (all[at] ?? 0) & TRACED;
    const col = index % cols;
    // Where the line changes rows in the first or the last column, only one of the two cells leads out.
    const leadsOut = (inward: number) => !traced((index + cols) % (2 * cols)) || !traced(index + inward);
    if (col === 0 && leadsOut(1)) d += `M${x} ${y}h${-size / 2 - 2}`;
    if (col === cols - 1 ? leadsOut(-1) : traced(index + 1))
      d += `M${x} ${y}h${col === cols - 1 ? size / 2 + 2 : size}`;
    if (traced(index + cols)) d += `M${x} ${y}v${size}`;
  });
  pen.path("thread", d);
}

/** A bracket under each gap, with its value. One that goes on in another line is left open. */
function brackets(pen: Pen): void {
  const { size } = pen.layout;
  let d = "";
  let [from, begun] = [0, 0];
  pen.each((marks, x, y, { cols }, index) => {
    if (index < cols || !(marks & IN_PART)) return;
    const level = y + size / 2 + 7;
    const reach = size / 2 - 2;
    if (marks & PART_START || index === cols) [from, begun] = [x - reach, marks & PART_START];
    if (marks & PART_START) d += `M${from} ${level}v-4`;
    if (marks & PART_END) d += `M${x + reach} ${level}v-4`;
    if (!(marks & PART_END) && index < 2 * cols - 1) return;
    d += `M${from} ${level}H${x + reach}`;
    const label = `${begun ? "" : "… "}${partValue(marks)}${marks & PART_END ? "" : " …"}`;
    pen.text("value", (from + x + reach) / 2, level + 10, label, size > 40 ? 15 : 12);
  });
  pen.path("bracket", d);
}

export const path: GameView = {
  name: "path",
  twoStep: false,
  frame: { wraps: true, below: 28, least: 10, fitted: 24, usual: 28 },
  styles,
  words: {
    title: "Path",
    first: "Snuke",
    second: "Sothe",
    on: "black",
    off: "white",
    cuts: "cuts the path",
    moveCuts: "{move} cuts the path, and loses at once.",
    lostByCut: "{loser} cut the path.",
    part: ({ col, last }) => (col === last ? `Gap ${col}` : `Gap ${col}–${last}`),
    partColumn: "Gap, by its columns",
  },

  draw(pen, show) {
    const { size } = pen.layout;
    const cell = square(size / 2 - (size > 20 ? 1.5 : 1));
    pen.stamp("off", cell, (marks) => !(marks & ON));
    pen.stamp("on", cell, (marks) => marks & ON);
    thread(pen);
    if (show.has("moves")) {
      pen.stamp("safe", disc(size * 0.08), (marks) => marks & SAFE && !(marks & WINS));
      pen.stamp("cutting", cross(size / 10), (marks) => marks & LEGAL && !(marks & SAFE));
      pen.stamp("win", disc(size * 0.27), (marks) => marks & WINS);
      pen.stamp("bullseye", disc(size * 0.14), (marks) => marks & WINS);
    }
    if (show.has("values")) brackets(pen);
  },
};
