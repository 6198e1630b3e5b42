import type { Position } from "../solver/position.ts";
import type { Move } from "../solver/types.ts";
import { type Outcome, outcomeOf } from "./outcome.ts";

/** An answer: a move and what came of it, or the claim that no move wins. */
export interface Attempt {
  correct: boolean;
  outcome?: Outcome | undefined;
}

/** "Find a winning move, or say that there is none." */
export class Puzzle {
  readonly start: Position;
  attempt: Attempt | undefined;
  #withdrawn: Attempt | undefined;

  constructor(start: Position) {
    this.start = start;
  }

  get position(): Position {
    return this.attempt?.outcome?.after ?? this.start;
  }

  /** The board shows an answer, and takes no other until that is withdrawn. */
  get answered(): boolean {
    return Boolean(this.attempt?.outcome || this.attempt?.correct);
  }

  get canUndo(): boolean {
    return this.attempt !== undefined;
  }

  get canRedo(): boolean {
    return !this.attempt && this.#withdrawn !== undefined;
  }

  answer(move?: Move): Attempt {
    const outcome = move && outcomeOf(this.start, move);
    this.attempt = { outcome, correct: outcome ? outcome.result === "wins" : this.start.nimber === 0 };
    return this.attempt;
  }

  undo(): void {
    this.#withdrawn = this.attempt ?? this.#withdrawn;
    this.attempt = undefined;
  }

  redo(): void {
    this.attempt ??= this.#withdrawn;
  }
}
