/** Rows and columns count from 0 at the top left. */
export interface Cell {
  row: number;
  col: number;
}

/** The cell that is switched off or blackened. A Lightbulb move may toggle a second one. */
export interface Move extends Cell {
  toggle?: Cell;
}

export interface Size {
  rows: number;
  cols: number;
}

/** A rectangle of cells, from its top left corner. */
export interface Area extends Cell, Size {}

/** One of the independent games that a position is the sum of: a bulb, or a gap. */
export interface Part extends Area {
  value: number;
}

/** An array of rows, or any text in which `read` finds exactly one board. */
export type Board = readonly string[] | string;

export interface Analysis {
  /** `"first"` is the player to move. */
  winner: "first" | "second";
  nimber: number;
  winningMoveCount: number;
}

/** A board found in a text, with the answer that stood beside it, if one did. */
export interface Case<Answer = number | string> {
  rows: string[];
  expected?: Answer;
}

/** Every method throws `BoardError` for bad input. */
export interface GameSolver<Answer = number | string> {
  /** O(cells). */
  analyze(board: Board): Analysis;
  /** In reading order. Checks the board at once, and finds the moves as they are asked for. */
  winningMoves(board: Board): Generator<Move, void, undefined>;
  /** The rows after any legal move. O(cells). */
  play(board: Board, move: Move): string[];
  /** Every board in a pasted text. O(characters). */
  read(text: string): Case<Answer>[];
}

export interface Solvers {
  lightbulb: GameSolver<number> & { countWinningMoves(board: Board): number };
  path: GameSolver<"Snuke" | "Sothe"> & { judge(board: Board): "Snuke" | "Sothe" };
}
