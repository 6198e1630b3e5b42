import { type Details, fill } from "./phrase.ts";

/** The faults that the core reports, in the order of `Code` in wasm/core/fault.hpp. */
export const CODES = ["empty", "ragged", "bad-cell", "row-count", "no-path", "too-large"] as const;

export type BoardErrorCode = (typeof CODES)[number] | "several-boards" | "illegal-move";

/** A key is a code, followed by a colon and a cause where the code has several. */
export const MESSAGES = {
  empty: "No board found. A board is rows of “{off}” and “{on}”.",
  ragged: "Row {row} has {length} {length|cell|cells}, but row 0 has {cols}.",
  "bad-cell": "Row {row}, column {col} is “{found}”, but a cell is “{off}” or “{on}”.",
  "bad-cell:ellipsis": "Row {row}, column {col} is “…”: an editor has joined three dots into one character.",
  "bad-cell:type": "Row {row} is not a string.",
  "row-count": "The board has {rows} {rows|row|rows}, but needs exactly {maxRows}.",
  "row-count:header":
    "The board has {rows} {rows|row|rows} of {cols}, but the line above it says “{header}”.",
  "no-path": "The path is cut by the black cells ({row}, {col}) and ({otherRow}, {otherCol}).",
  "too-large": "The board is too large: the limit is {maxRows} rows and {maxCols} columns.",
  "too-large:text": "The text is too long: the limit is {limit} characters.",
  "too-large:count": "The text is too long: the limit is {limit} lines or boards.",
  "several-boards": "The text holds {count} boards, but one was asked for.",
  "illegal-move": "The rules do not allow this move at ({row}, {col}).",
  "illegal-move:turn": "The game is over, or it is the computer’s turn.",
  "illegal-move:cell": "A move needs a row and a column that are whole numbers on the board.",
};

export type Problem = keyof typeof MESSAGES;

/** Bad input. The solver is as good as new afterwards. */
export class BoardError extends Error {
  override readonly name = "BoardError";
  readonly code: BoardErrorCode;
  declare readonly row?: number;
  declare readonly col?: number;
  /** With `details`, what it takes to say the message in another language. */
  readonly problem: Problem;
  readonly details: Details;

  constructor(problem: Problem, details: Details = {}) {
    super(fill(MESSAGES[problem], details));
    this.code = problem.split(":")[0] as BoardErrorCode;
    this.problem = problem;
    this.details = details;
    if (typeof details.row === "number") this.row = details.row;
    if (typeof details.col === "number") this.col = details.col;
  }
}
