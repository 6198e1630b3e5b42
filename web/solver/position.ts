import type { Engine } from "./engine.ts";
import type { BoardError } from "./errors.ts";
import type { Module } from "./module.ts";
import type { Analysis, Area, Cell, Move, Part, Size } from "./types.ts";

/** In the order that `chooseMove` in wasm/bindings.cpp expects. */
const SKILLS = ["any", "casual", "perfect"] as const;

const NO_CELL: Cell = { row: -1, col: -1 };

export const analysis = (nimber: number, winningMoveCount: number): Analysis => ({
  winner: nimber ? "first" : "second",
  nimber,
  winningMoveCount,
});

/** The cells that a move flips. */
export const cellsOf = (move: Move): Cell[] => (move.toggle ? [move, move.toggle] : [move]);

/** The core's structs, from the numbers that they consist of. */
function moveAt(ints: Int32Array, index: number): Move {
  const field = (at: number) => ints[4 * index + at] as number;
  const [row, col] = [field(0), field(1)];
  return field(2) < 0 ? { row, col } : { row, col, toggle: { row: field(2), col: field(3) } };
}

function partAt(ints: Int32Array, index: number): Part {
  const [row = 0, col = 0, rows = 0, cols = 0, value = 0] = ints.subarray(5 * index);
  return { row, col, rows, cols, value };
}

const list = <T>({ ints }: Module, length: number, at: (ints: Int32Array, index: number) => T): T[] =>
  Array.from({ length }, (_, index) => at(ints, index));

/**
 * A board as an immutable value of packed bits, with every question that can be asked about it.
 * A position with a `fault` answers only `toRows`, `marks` and `flip`.
 */
export class Position implements Size {
  readonly engine: Engine;
  readonly rows: number;
  readonly cols: number;
  readonly nimber: number = 0;
  readonly fault: BoardError | undefined;
  readonly #bits: Uint8Array;
  #count: number | undefined;

  /** Copies the board that is in the workspace. */
  private constructor(engine: Engine, { rows, cols }: Size) {
    const { module } = engine;
    this.engine = engine;
    this.rows = rows;
    this.cols = cols;
    const result = engine.solve();
    if (typeof result === "number") this.nimber = result;
    else this.fault = result;
    this.#bits = module.grid.slice(0, module.wasm.gridBytes());
    module.holder = this;
  }

  static of(engine: Engine, rows: readonly string[]): Position {
    engine.write(rows);
    return new Position(engine, { rows: rows.length, cols: rows[0]?.length ?? 0 });
  }

  static random(engine: Engine, size: Size, percent: number, seed: number): Position {
    engine.open(size.rows, size.cols);
    engine.module.wasm.randomize(percent, seed);
    return new Position(engine, size);
  }

  static puzzle(engine: Engine, level: number, seed: number): Position {
    engine.module.wasm.makePuzzle(engine.index, level, seed);
    const [rows = 0, cols = 0] = engine.module.ints;
    return new Position(engine, { rows, cols });
  }

  /** The module, with this board in its workspace. */
  #enter(): Module {
    const { module } = this.engine;
    if (module.holder !== this) {
      this.engine.open(this.rows, this.cols);
      module.grid.set(this.#bits);
      module.wasm.solve();
      module.holder = this;
    }
    return module;
  }

  get analysis(): Analysis {
    this.#count ??= this.#enter().wasm.winningMoveCount();
    return analysis(this.nimber, this.#count);
  }

  get bytes(): number {
    return this.#bits.length;
  }

  equals(other: Position): boolean {
    const bits = other.#bits;
    return (
      this.rows === other.rows &&
      this.cols === other.cols &&
      this.#bits.every((byte, at) => byte === bits[at])
    );
  }

  toRows(): string[] {
    this.#enter();
    return this.engine.read(this);
  }

  contains(cell: Cell | undefined): boolean {
    const within = (value: unknown, end: number) =>
      Number.isInteger(value) && Number(value) >= 0 && Number(value) < end;
    return within(cell?.row, this.rows) && within(cell?.col, this.cols);
  }

  /** Flips cells with no regard for the rules. */
  flip(cells: readonly Cell[]): Position {
    if (!cells.every((cell) => this.contains(cell))) throw this.engine.error("illegal-move:cell");
    const { wasm } = this.#enter();
    for (const { row, col } of cells) wasm.flip(row, col);
    return new Position(this.engine, this);
  }

  allows({ row, col, toggle }: Move): boolean {
    const other = toggle ?? NO_CELL;
    return !this.fault && this.#enter().wasm.allows(row, col, other.row, other.col);
  }

  play(move: Move): Position {
    if (this.fault) throw this.fault;
    if (!this.contains(move) || !this.contains(move.toggle ?? move))
      throw this.engine.error("illegal-move:cell");
    if (!this.allows(move)) throw this.engine.error("illegal-move", { row: move.row, col: move.col });
    return this.flip(cellsOf(move));
  }

  /** A page of the winning moves in reading order. `limit` is at most 65,536. */
  winningMoves(skip: number, limit: number): Move[] {
    if (this.nimber === 0) return [];
    const module = this.#enter();
    return list(module, module.wasm.winningMoves(skip, limit), moveAt);
  }

  /** Every winning move, fetched in growing pages. Other boards may use the workspace between two. */
  *allWinningMoves(): Generator<Move, void, undefined> {
    for (let skip = 0, limit = 16; ; skip += limit, limit = Math.min(limit * 8, 65_536)) {
      const { wasm, ints } = this.#enter();
      const count = wasm.winningMoves(skip, limit);
      const page = ints.slice(0, 4 * count);
      for (let index = 0; index < count; index++) yield moveAt(page, index);
      if (count < limit) return;
    }
  }

  winningMovesFrom({ row, col }: Cell): Move[] {
    const module = this.#enter();
    return list(module, module.wasm.winningMovesFrom(row, col), moveAt);
  }

  /** The computer's move, or nothing if the game is over. */
  chooseMove(skill: (typeof SKILLS)[number], seed: number): Move | undefined {
    if (this.fault) return undefined;
    const module = this.#enter();
    module.wasm.chooseMove(SKILLS.indexOf(skill), seed);
    return list(module, 1, moveAt).find((move) => move.row >= 0);
  }

  /** The bits of marks.ts for each cell of an area, row by row. */
  marks({ row, col, rows, cols }: Area, picked = NO_CELL): Int32Array {
    const { wasm, ints } = this.#enter();
    const marks = new Int32Array(rows * cols);
    const rowsAtOnce = Math.max(1, Math.floor(ints.length / cols));
    for (let done = 0; done < rows; done += rowsAtOnce) {
      const count = Math.min(rowsAtOnce, rows - done);
      wasm.marks(row + done, col, count, cols, picked.row, picked.col);
      marks.set(ints.subarray(0, count * cols), done * cols);
    }
    return marks;
  }

  marksAt({ row, col }: Cell, picked?: Cell): number {
    return this.marks({ row, col, rows: 1, cols: 1 }, picked)[0] as number;
  }

  partAt({ row, col }: Cell): Part | undefined {
    const module = this.#enter();
    return list(module, module.wasm.partAt(row, col), partAt)[0];
  }

  /** Up to `limit` parts that explain the nimber, and how many there are in all. */
  ledger(limit: number): { parts: Part[]; total: number } {
    const module = this.#enter();
    return { total: module.wasm.partCount(), parts: list(module, module.wasm.ledger(limit), partAt) };
  }

  /** The values that one move can take a part to, as up to `limit` ascending runs. */
  reachableValues({ row, col }: Part, limit: number): [first: number, last: number][] {
    const module = this.#enter();
    return list(module, module.wasm.reachableValues(row, col, limit), (ints, at) => [
      ints[2 * at] as number,
      ints[2 * at + 1] as number,
    ]);
  }
}
