import type { Position } from "../solver/position.ts";
import type { Move } from "../solver/types.ts";

/** What a move leads to. */
export interface Outcome {
  move: Move;
  after: Position;
  /** A move that `cuts` loses on the spot; one that `loses` does so to the `reply`. */
  result: "wins" | "loses" | "cuts";
  reply?: Move | undefined;
}

/** Throws `BoardError` for an illegal move. */
export function outcomeOf(position: Position, choice: Move): Outcome {
  const after = position.play(choice);
  const { row, col, toggle } = choice;
  const move = toggle ? { row, col, toggle: { row: toggle.row, col: toggle.col } } : { row, col };
  if (after.fault) return { move, after, result: "cuts" };
  const [reply] = after.winningMoves(0, 1);
  return { move, after, result: reply ? "loses" : "wins", reply };
}
