import type { GameName } from "../solver/games.ts";
import type { Frame } from "./layout.ts";
import type { Pen } from "./pen.ts";
import type { GameWords } from "./words.ts";

export type Feature = "verdict" | "moves" | "values" | "why" | "history";

/** How one game looks and what it is called. Its rules reach it only as marks on cells. */
export interface GameView {
  name: GameName;
  /** Whether a move may name a second cell, and so takes two clicks. */
  twoStep: boolean;
  frame: Frame;
  words: GameWords;
  /** CSS for the kinds of shape that `draw` uses. */
  styles: string;
  draw(pen: Pen, show: ReadonlySet<Feature>): void;
}
