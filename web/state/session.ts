import { LEGAL, ON, PARTNER } from "../solver/marks.ts";
import { cellsOf, Position } from "../solver/position.ts";
import type { Cell, Move } from "../solver/types.ts";
import { Editor } from "./editor.ts";
import { Match, type Opponent, type Side } from "./match.ts";
import { outcomeOf } from "./outcome.ts";
import { Puzzle } from "./puzzle.ts";

export type Mode = "edit" | "play" | "puzzle" | "view";

export interface Settings {
  mode: Mode;
  opponent: Opponent;
  first: Side;
  /** With a seed, the puzzle is generated instead of being the board. */
  seed: number | undefined;
  level: number;
}

type Report = (...event: ["move", { move: Move; by: Side }] | ["answer", { correct: boolean }]) => void;

/** What the reader is in the middle of. It belongs to one position, and lapses with it. */
interface Attention {
  position: Position;
  /** The first half of a move in two steps. */
  picked?: Cell | undefined;
  /** A move or a cell that stays explained when the pointer has left it. */
  pinned?: Move | undefined;
  hints: number;
  /** The first winning move in the list. */
  skip: number;
}

export const sameCell = (a?: Cell, b?: Cell): boolean => !!a && a.row === b?.row && a.col === b.col;

/** One board through all its modes: what a click means, and what comes of it. */
export class Session {
  readonly editor: Editor;
  activity: Editor | Match | Puzzle;
  mode: Mode = "edit";
  /** In edit mode, whether clicks select cells instead of changing them. */
  inspecting = false;
  readonly #twoStep: boolean;
  readonly #report: Report;
  #match: Match | undefined;
  #puzzleKey: unknown;
  #attention: Attention | undefined;

  constructor(position: Position, twoStep: boolean, report: Report) {
    this.activity = this.editor = new Editor(position);
    this.#twoStep = twoStep;
    this.#report = report;
  }

  get position(): Position {
    return this.activity.position;
  }

  get attention(): Attention {
    if (this.#attention?.position !== this.position)
      this.#attention = { position: this.position, hints: 0, skip: 0 };
    return this.#attention;
  }

  get match(): Match | undefined {
    return this.activity instanceof Match ? this.activity : undefined;
  }

  get puzzle(): Puzzle | undefined {
    return this.activity instanceof Puzzle ? this.activity : undefined;
  }

  get editing(): boolean {
    return this.mode === "edit" && !this.inspecting;
  }

  /** A game or a puzzle goes on for as long as what it was made from stays the same. */
  configure({ mode, opponent, first, seed, level }: Settings): void {
    const board = this.editor.position;
    if (mode !== this.mode) this.#attention = undefined;
    this.mode = mode;
    if (mode === "play") {
      // Once the reader has moved, a change of who began swaps sides, and loses no moves.
      const match = this.#match;
      const kept = match?.start === board && (match.first === first || match.begun);
      this.#match = Object.assign(kept ? match : new Match(board, first, opponent), { first, opponent });
      this.activity = this.#match;
    } else if (mode === "puzzle") {
      const key = seed === undefined ? board : `${seed} ${level}`;
      if (this.puzzle && key === this.#puzzleKey) return;
      this.activity = new Puzzle(seed === undefined ? board : Position.puzzle(board.engine, level, seed));
      this.#puzzleKey = key;
    } else {
      this.activity = this.editor;
    }
  }

  /** The move that a click on this cell would make or begin, if any. */
  moveAt(cell: Cell): Move | undefined {
    const { picked } = this.attention;
    const marks = this.position.marksAt(cell, picked);
    if (picked && marks & PARTNER) return { ...picked, toggle: cell };
    return marks & LEGAL ? cell : undefined;
  }

  click(cell: Cell): void {
    if (!this.position.contains(cell)) throw this.position.engine.error("illegal-move:cell");
    const { attention, puzzle } = this;
    if (this.editing) this.editor.change([cell]);
    else if (puzzle?.answered) {
      if (!puzzle.attempt?.correct) puzzle.undo();
    } else if (this.match?.readerMayMove !== false) {
      const move = this.moveAt(cell);
      const begins = this.#twoStep && move && !move.toggle && !sameCell(cell, attention.picked);
      if (move && !begins) this.play(move);
      else if (this.activity === this.editor) Object.assign(attention, { picked: move, pinned: cell });
      else if (move) attention.picked = move;
    }
  }

  /** Lets go of whatever is picked or pinned. */
  cancel(): void {
    Object.assign(this.attention, { picked: undefined, pinned: undefined });
  }

  inspect(on: boolean): void {
    this.inspecting = on;
    this.cancel();
  }

  /** Goes on with a stroke that began at `origin`, making more cells like it. */
  paint(origin: Cell, cells: Cell[]): void {
    const { position } = this;
    if (!this.editing || ![origin, ...cells].every((cell) => position.contains(cell))) return;
    const unlike = cells.filter((cell) => (position.marksAt(cell) ^ position.marksAt(origin)) & ON);
    if (unlike.length > 0) this.editor.extend(unlike);
  }

  /** The reader's move. Throws `BoardError` if it is illegal or out of turn. */
  play(choice: Move): void {
    const { match, puzzle, position, attention } = this;
    if (match?.readerMayMove === false) throw position.engine.error("illegal-move:turn");
    attention.picked = undefined;
    if (match) this.#move(match, choice);
    else if (puzzle) this.answer(choice);
    else {
      const { move } = outcomeOf(position, choice);
      if (this.editing) {
        this.editor.change(cellsOf(move));
        this.#report("move", { move, by: "reader" });
      } else attention.pinned = move;
    }
  }

  /** Tries the puzzle with a move or, without one, with the claim that none wins. */
  answer(move?: Move): void {
    if (!this.puzzle) return;
    const { correct, outcome } = this.puzzle.answer(move);
    if (outcome) this.#report("move", { move: outcome.move, by: "reader" });
    this.#report("answer", { correct });
  }

  /** Makes the computer's move, if one is due. */
  reply(seed: number): Move | undefined {
    const { match } = this;
    if (!match?.computerMustMove || match.opponent === "human") return undefined;
    const move = match.position.chooseMove(match.opponent, seed) as Move;
    this.#move(match, move);
    return move;
  }

  rematch(): void {
    const { match } = this;
    if (match) this.activity = this.#match = new Match(match.start, match.first, match.opponent);
  }

  /** Starts the game afresh with these moves, of which `at` are on the board. */
  replay(moves: Move[], at: number): void {
    this.rematch();
    for (const move of moves) this.match?.play(move);
    this.match?.jump(at);
  }

  #move(match: Match, move: Move): void {
    const by = match.side(match.at);
    this.#report("move", { move: match.play(move), by });
  }
}
