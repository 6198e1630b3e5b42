import { cellsOf, type Position } from "../solver/position.ts";
import type { Move } from "../solver/types.ts";
import { outcomeOf } from "./outcome.ts";

export type Opponent = "perfect" | "casual" | "human";
export type Side = "reader" | "opponent";

interface Turn {
  move: Move;
  /** A winning move, where `move` threw a win away. */
  better: Move | undefined;
}

/** A game being played out. */
export class Match {
  readonly start: Position;
  first: Side;
  opponent: Opponent;
  position: Position;
  readonly turns: Turn[] = [];
  /** How many of the turns are on the board. */
  at = 0;
  /** Who won when the last of the turns ended the game: 0 for the player who began. */
  winner: number | undefined;

  constructor(start: Position, first: Side, opponent: Opponent) {
    this.start = this.position = start;
    this.first = first;
    this.opponent = opponent;
    if (!start.fault) this.#judge();
  }

  get over(): boolean {
    return this.winner !== undefined && !this.canRedo;
  }

  /** Whether a person has made a move. */
  get begun(): boolean {
    return this.turns.length > (this.isComputer(0) ? 1 : 0);
  }

  get canUndo(): boolean {
    return this.at > (this.isComputer(0) ? 1 : 0);
  }

  get canRedo(): boolean {
    return this.at < this.turns.length;
  }

  get readerMayMove(): boolean {
    return !this.over && !this.position.fault && !this.isComputer(this.at);
  }

  /** The computer waits while earlier moves are being looked at. */
  get computerMustMove(): boolean {
    return !this.over && !this.position.fault && !this.canRedo && this.isComputer(this.at);
  }

  side(turn: number): Side {
    return (turn % 2 === 0) === (this.first === "reader") ? "reader" : "opponent";
  }

  isComputer(turn: number): boolean {
    return this.opponent !== "human" && this.side(turn) === "opponent";
  }

  play(choice: Move): Move {
    const { move, after, result } = outcomeOf(this.position, choice);
    const better = result === "wins" ? undefined : this.position.winningMoves(0, 1)[0];
    this.turns.splice(this.at++, Infinity, { move, better });
    this.position = after;
    this.#judge();
    return move;
  }

  jump(to: number): void {
    const passed = this.turns.slice(Math.min(to, this.at), Math.max(to, this.at));
    if (passed.length === 0) return;
    this.position = this.position.flip(passed.flatMap((turn) => cellsOf(turn.move)));
    this.at = Math.min(to, this.turns.length);
  }

  undo(): void {
    if (this.canUndo) this.jump(this.at - (this.isComputer(this.at - 1) ? 2 : 1));
  }

  redo(): void {
    this.jump(this.at + (this.isComputer(this.at + 1) ? 2 : 1));
  }

  /** A move that spoils the board loses, and so does having no move. */
  #judge(): void {
    if (this.position.fault) this.winner = this.at % 2;
    else this.winner = this.position.chooseMove("any", 0) ? undefined : 1 - (this.at % 2);
  }
}
