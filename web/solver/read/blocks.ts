// A rule of reading: neighbouring lines of cells are a board.

import type { Line } from "./lines.ts";
import type { Found } from "./notation.ts";

interface Block extends Found {
  /** A line of numbers above it gave its size. */
  headed: boolean;
}

const isRow = (line?: Line): line is Line => line !== undefined && line.kind !== "other";
const widthOf = (line?: Line): number =>
  isRow(line) && line.rows.length === 1 ? (line.rows[0] as string).length : -1;

/** The one or two numbers that a line consists of. */
function numbersIn(line?: Line): number[] {
  const match = /^(0|[1-9]\d{0,7})(?:[\s,x×]{1,3}([1-9]\d{0,7}))?$/.exec(line?.text ?? "");
  return match ? match.slice(1).filter(Boolean).map(Number) : [];
}

/** The rows of some lines, less the empty columns that a spreadsheet has on their left. */
function rowsOf(lines: Line[]): string[] {
  const cols = lines.map(widthOf).find((width) => width >= 0);
  // Among plain rows, a line that falls into pieces of another width has a stray separator in it.
  const rows = lines.flatMap((line) =>
    cols === undefined || line.rows.length === 1 || line.rows.every((row) => row.length === cols)
      ? line.rows
      : line.text,
  );
  const margin = rows.reduce((least, row) => Math.min(least, row.length - row.trimStart().length), Infinity);
  return margin > 0 ? rows.map((row) => row.slice(margin)) : rows;
}

class Splitter {
  readonly #lines: Line[];
  /** For each line, how many rows of its width follow without a break, itself included. */
  readonly #alike: Int32Array;

  constructor(lines: Line[]) {
    this.#lines = lines;
    this.#alike = new Int32Array(lines.length + 1);
    for (let at = lines.length - 1; at >= 0; at--) {
      const width = widthOf(lines[at]);
      const continues = lines[at + 1]?.gap === 0 && widthOf(lines[at + 1]) === width;
      this.#alike[at] = width < 0 ? 0 : 1 + (continues ? this.#run(at + 1) : 0);
    }
  }

  #run(at: number): number {
    return this.#alike[at] ?? 0;
  }

  /** The number of rows that the line announces, if just such a board follows; otherwise 0. */
  announced(at: number, previous?: Block): number {
    const line = this.#lines[at] as Line;
    const next = this.#lines[at + 1];
    const [a, b] = numbersIn(line);
    const run = this.#run(at + 1);
    if (!a || !run) return 0;
    // A clean rectangle is always the board, unless the text has been using headers.
    if (line.kind === "cells" && this.#run(at) > 1 && !previous?.headed) return 0;
    if (next?.gap && b === undefined) return 0;
    const cols = widthOf(next);
    const fits = (rows: number) =>
      rows === run || (rows < run && cols <= 2 && numbersIn(this.#lines[at + 1 + rows]).length > 0);
    if (b !== undefined) return b === cols && fits(a) ? a : a === cols && b === run ? b : 0;
    return fits(a) ? a : a === cols ? run : 0;
  }

  /** Where a board without a header ends. */
  #end(start: number): number {
    const lines = this.#lines;
    const several = (at: number) => isRow(lines[at]) && widthOf(lines[at]) < 0;
    const joined = (at: number) => isRow(lines[at]) && lines[at]?.gap === 0;
    let end = start + 1;
    if (several(start) && (several(end) || !joined(end))) return end;
    const spacing = lines[end]?.gap;
    if (spacing) {
      // Single rows with the same blank lines after each are one double-spaced board.
      while (this.#run(end) > 0 && lines[end]?.gap === spacing && !joined(end + 1)) end++;
    } else {
      while (joined(end) && (lines[end]?.kind === "cells" || !this.announced(end))) end++;
    }
    return end;
  }

  /** Whether a line that could be a row is rather the count of moves for the board before it. */
  #isAnswer(at: number, board?: Block): boolean {
    const line = this.#lines[at] as Line;
    const [count, other] = numbersIn(line);
    const cols = board?.rows[0]?.length ?? 0;
    if (!board || board.end !== this.#lines[at - 1]?.end || count === undefined || other !== undefined)
      return false;
    const alone =
      !isRow(this.#lines[at + 1]) || this.#lines[at + 1]?.gap !== 0 || this.announced(at + 1, board) > 0;
    return alone && count <= 2 * board.rows.length * cols && (board.headed || line.text.length !== cols);
  }

  split(from: number): Block[] {
    const lines = this.#lines;
    const blocks: Block[] = [];
    for (let at = from; at < lines.length; ) {
      const previous = blocks.at(-1);
      const announced = this.announced(at, previous);
      if (!announced && (!isRow(lines[at]) || this.#isAnswer(at, previous))) {
        at++;
        continue;
      }
      const first = announced ? at + 1 : at;
      const end = announced ? first + announced : this.#end(at);
      const rows = rowsOf(lines.slice(first, end));
      const header = !announced && at > from && lines[at]?.gap === 0 ? numbersIn(lines[at - 1]) : [];
      const wrong =
        header.length > (previous ? 1 : 0) && header.some((n) => n !== rows.length && n !== rows[0]?.length);
      blocks.push({
        rows,
        start: lines[at]?.start ?? 0,
        end: lines[end - 1]?.end ?? 0,
        headed: announced > 0,
        wrongHeader:
          wrong || (header.length === 2 && header[0] !== rows.length) ? lines[at - 1]?.text : undefined,
      });
      at = end;
    }
    return blocks;
  }
}

export function findBlocks(lines: Line[]): Found[] {
  const splitter = new Splitter(lines);
  const [count, other] = numbersIn(lines[0]);
  if (count && other === undefined) {
    // A judge's input may begin with the number of boards.
    const blocks = splitter.split(1);
    const unambiguous = lines[0]?.kind !== "cells" && !splitter.announced(0);
    if (blocks.length === count && (unambiguous || blocks.every((block) => block.headed))) return blocks;
  }
  return splitter.split(0);
}
