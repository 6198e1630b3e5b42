import { BoardError, CODES, type Problem } from "./errors.ts";
import { GAMES, type Game, type GameName } from "./games.ts";
import { loadModule, type Module } from "./module.ts";
import type { Details } from "./phrase.ts";
import type { Size } from "./types.ts";

/** Rows cross to the module in pieces of about this many characters, which stay in the cache. */
const PIECE = 16_384;
/** From this width on, handing rows over one by one is quicker than joining them first. */
const WIDE = 600;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** Moves one game's boards into and out of the module's workspace. */
export class Engine {
  readonly module: Module;
  readonly game: Game;
  readonly index: number;
  readonly limit: Size;

  constructor(module: Module, game: Game, index: number) {
    this.module = module;
    this.game = game;
    this.index = index;
    this.limit = { rows: module.wasm.maxRows(index), cols: module.wasm.maxCols(index) };
  }

  error(problem: Problem, details?: Details): BoardError {
    const [off, on] = this.game.cells;
    return new BoardError(problem, {
      off,
      on,
      maxRows: this.limit.rows,
      maxCols: this.limit.cols,
      ...details,
    });
  }

  /** Claims the workspace for a board of this size, or throws if the game has no such boards. */
  open(rows: number, cols: number): void {
    this.module.holder = undefined;
    const int = (value: number) => Math.min(value, 2 ** 30);
    if (this.module.wasm.open(this.index, int(rows), int(cols))) return;
    throw this.error(CODES[this.module.ints[0] as number] as Problem, { rows, cols });
  }

  /** Puts rows into the workspace, checking their shape and their cells. */
  write(rows: readonly string[]): void {
    const cols = rows.length > 0 ? this.#row(rows, 0).length : 0;
    this.open(rows.length, cols);
    const step = cols < WIDE ? Math.floor(PIECE / cols) : 1;
    for (let first = 0; first < rows.length; first += step) {
      const end = Math.min(first + step, rows.length);
      let piece = "";
      for (let row = first; row < end; row++) {
        const text = this.#row(rows, row);
        if (text.length !== cols) throw this.#firstFault(rows, first);
        piece += text;
      }
      encoder.encodeInto(piece, this.module.text);
      if (!this.module.wasm.pack(first, end - first)) throw this.#firstFault(rows, first);
    }
  }

  /** Whether a row, no longer than the limit, is nothing but cells. Uses up the workspace. */
  isRow(text: string): boolean {
    this.open(this.limit.rows, text.length);
    encoder.encodeInto(text, this.module.text);
    return this.module.wasm.pack(0, 1);
  }

  /** The rows of the board in the workspace. */
  read({ rows, cols }: Size): string[] {
    const step = Math.ceil(PIECE / cols);
    const result: string[] = [];
    for (let first = 0; first < rows; first += step) {
      const count = Math.min(step, rows - first);
      this.module.wasm.unpack(first, count);
      const piece = decoder.decode(this.module.text.subarray(0, count * cols));
      for (let at = 0; at < piece.length; at += cols) result.push(piece.slice(at, at + cols));
    }
    return result;
  }

  /** The nimber of the board in the workspace, or the reason that it has none. */
  solve(): number | BoardError {
    const nimber = this.module.wasm.solve();
    if (nimber >= 0) return nimber;
    const [code = 0, row, col, otherRow, otherCol] = this.module.ints;
    return this.error(CODES[code] as Problem, { row, col, otherRow, otherCol });
  }

  #row(rows: readonly string[], row: number): string {
    const text = rows[row];
    if (typeof text !== "string") throw this.error("bad-cell:type", { row });
    return text;
  }

  /** Goes over failed rows one by one. A stray character explains a wrong length, so it comes first. */
  #firstFault(rows: readonly string[], from: number): BoardError {
    const cols = this.#row(rows, 0).length;
    for (let row = from; ; row++) {
      const text = this.#row(rows, row);
      const col = text.search(`[^${this.game.cells}]`);
      if (col >= 0) {
        const [char = ""] = text.slice(col, col + 2);
        const invisible = /[\p{C}\p{Z}]/u.test(char) && char !== " ";
        const found = invisible
          ? `U+${char.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`
          : char;
        return this.error(char === "…" ? "bad-cell:ellipsis" : "bad-cell", { row, col, found });
      }
      if (text.length !== cols) return this.error("ragged", { row, length: text.length, cols });
    }
  }
}

export async function loadEngine(name: GameName): Promise<Engine> {
  const index = GAMES.findIndex((game) => game.name === name);
  return new Engine(await loadModule(), GAMES[index] as Game, index);
}
