import type { Engine } from "../engine.ts";

/** A board as it was found, before its shape and its cells are checked. */
export interface Found {
  rows: string[];
  /** Where it starts and ends in the text. What lies between boards may hold their answers. */
  start: number;
  end: number;
  /** A line of numbers just above that disagrees with its size. */
  wrongHeader?: string | undefined;
}

const MAX_ITEMS = 1_000_000;

export const QUOTES = /["'`“”„‘’«»]/g;

/** What gets typed, or auto-corrected, in place of a cell. */
const LOOKALIKES: Record<string, string> = { "0": "OoОо０", "1": "lI１", ".": "…·" };

/** Tells a game's cells from other characters. */
export class Notation {
  readonly #engine: Engine;
  readonly #stray: RegExp;
  readonly #alike: RegExp;

  constructor(engine: Engine) {
    const { cells } = engine.game;
    this.#engine = engine;
    this.#stray = new RegExp(`[^${cells}]`);
    this.#alike = new RegExp(`[${cells}${[...cells].map((cell) => LOOKALIKES[cell] ?? "").join("")}]+`, "g");
  }

  /** Adds a line, a list or a board to those found, unless there are so many that memory would run out. */
  collect<T>(items: T[], item: T): void {
    if (items.push(item) > MAX_ITEMS) throw this.#engine.error("too-large:count", { limit: MAX_ITEMS });
  }

  clean(row: string): boolean {
    // On a long row the solver's vector code is many times quicker than a regular expression.
    if (row.length > 256 && row.length <= this.#engine.limit.cols) return this.#engine.isRow(row);
    return row !== "" && !this.#stray.test(row);
  }

  /** How many characters are neither cells nor look like them. */
  strays(text: string): number {
    return this.clean(text) ? 0 : text.replace(this.#alike, "").length;
  }

  /** The share of the characters in some rows that are cells or look like them. */
  share(rows: readonly string[]): number {
    let strays = 0;
    let length = 0;
    for (const row of rows) {
      strays += this.strays(row);
      length += row.length;
    }
    return length && 1 - strays / length;
  }
}

/** Spreadsheets and NumPy write a whole number as `1.`, `1.0` or `1.00E+00`. */
export const whole = (field: string): string =>
  field.length > 1 && /^[01]\.0*(e\+?0+)?$/i.test(field) ? field.charAt(0) : field;

/**
 * The row that single cells spell when they are set apart, as in `0,1,1`. A blank field gives a space,
 * and a word among them, such as `NaN`, gives a letter: both are bad cells in the right column.
 */
export function joinCells(text: string, most: number): string | undefined {
  for (const separator of ["\t", ",", ";", "|", /\s+/]) {
    if (typeof separator === "string" && !text.includes(separator)) continue;
    const spaced = typeof separator !== "string";
    const fields = (spaced ? text.trim() : text).split(separator, 2 * most + 2);
    let words = 0;
    const cells = fields.map((field) => {
      const cell = fields.length > 1 ? whole(field.trim()) : field;
      if (cell.length <= 1) return cell || " ";
      words++;
      return /[\p{L}2-9]/u.exec(cell)?.[0] ?? cell;
    });
    const row = cells.join("");
    if (row.length !== cells.length || words * 2 + Number(spaced) > cells.length) continue;
    // A row that was cut short here keeps its blanks, so that it is refused as too long.
    return fields.length > 2 * most ? row : row.trimEnd();
  }
  return undefined;
}
