// What each line of a text is: rows of cells, rows with a slip of the finger in them, or something else.

import type { Engine } from "../engine.ts";
import type { Size } from "../types.ts";
import { ANSWER_HEADING } from "./answers.ts";
import { joinCells, type Notation, QUOTES } from "./notation.ts";

export interface Line {
  start: number;
  end: number;
  text: string;
  /** How many blank lines come just before. */
  gap: number;
  /** What it would hold if it were part of a board. */
  rows: string[];
  kind: "cells" | "slip" | "other";
}

const INVISIBLE = /[\p{Cf}]/gu;
const LABEL = /^\s*([a-z_][\w ]{0,30})[:=]/i;
const TRAILING_ANSWER = /(?:(?:->|=>|→)\s*\w+|\s"?[A-Z][a-z]{4}"?)\s*$/;
/** Headings and rulers can look like cells. */
const MARKDOWN = /^#{1,6} +[^\s#.]|^[-=*_~]{3,}$/;

/** The rows on one line, without the quotes, brackets and separators around them. */
function rowsIn(text: string, limit: Size): string[] {
  const bare = text
    .replace(INVISIBLE, "")
    .replace(/(?:\\r)?\\n/g, "/")
    .replace(QUOTES, "")
    .replace(/[\]}], ?[[{]/g, "/")
    .replace(/^ *(?:>+|- (?=\S\S))|[[\]{}]|\s\/\/.*/g, "")
    .replace(/^ *\((.*)\)/, "$1");
  const row = /(?<![a-z])\//i.test(bare) ? undefined : joinCells(bare, limit.cols);
  if (row !== undefined) return [row];
  const inner = bare.trim().replace(/[,;]$/, "");
  const separator = ["/", ";", ",", "|"].find((mark) => inner.includes(mark, 1)) ?? /\s+/;
  return inner
    .replace(/^[,|]/, "")
    .split(separator, limit.rows + 2)
    .map((piece) => (/[\s,]/.test(piece) ? (joinCells(piece.trim(), limit.cols) ?? piece.trim()) : piece))
    .filter((piece, index, all) => piece || (index > 0 && index < all.length - 1));
}

function parse(raw: string, start: number, gap: number, notation: Notation, engine: Engine): Line {
  const text = raw.trim();
  const line: Line = { start, end: start + raw.length, text, gap, rows: [text], kind: "cells" };
  // Blanks before a lone cell may be empty cells of a spreadsheet.
  if ((text.length > 1 || !raw.includes("\t")) && notation.clean(text)) return line;
  // Most prose has nothing in it that could be a cell or a size.
  if (!/\d/.test(text) && notation.share([text]) === 0)
    return { ...line, rows: [joinCells(text, 100) ?? text], kind: "other" };

  const cells = (rows: string[]) => rows.length > 0 && rows.every((row) => notation.clean(row.trimStart()));
  const answer = TRAILING_ANSWER.exec(raw.slice(-40))?.[0] ?? "";
  const label = LABEL.exec(raw);
  if (answer || label) {
    const rows = rowsIn(raw.slice(label?.[0].length, raw.length - answer.length), engine.limit);
    const named = /board|grid|input/i.test(label?.[1] ?? "");
    if ((rows.length > 1 || named) && notation.share(rows) > 0.7) {
      return { ...line, rows, end: line.end - answer.length, kind: cells(rows) ? "cells" : "slip" };
    }
  }
  line.rows = rowsIn(raw, engine.limit);
  if (!cells(line.rows)) line.kind = "other";
  return line;
}

/** Whether a line that is not all cells was meant to be, judging by itself and by the rows around it. */
function isSlip(
  { text, rows, gap }: Line,
  above: Line | undefined,
  below: Line | undefined,
  notation: Notation,
): boolean {
  if (MARKDOWN.test(text)) return false;
  const { length } = rows.join("");
  const strays = notation.strays(rows.join(""));
  const number = /^\d{1,4}$|^[1-9]\d* \d+$/.test(text);
  if (!number && length >= 4 && (strays * 4 <= length || (strays <= 2 && strays * 2 < length))) return true;

  const width = (line?: Line) =>
    line && line.kind !== "other" ? (line.rows[0]?.trimStart().length ?? 0) : Number.NaN;
  const between = gap === 0 && below?.gap === 0 && width(above) === length && width(below) === length;
  if (between && rows.length === 1) return true;
  // A number that stands apart is a count or an answer, unless it is a long row but for one digit.
  const near = (line: Line | undefined, apart?: number) =>
    !(number && apart) || (length > 2 && width(line) === length) ? line : undefined;
  const neighbours = [near(above, gap), near(below, below?.gap)];
  return neighbours.map(width).some((cols) => {
    if (length === cols && strays <= Math.max(1, length / 2)) return true;
    if (Math.abs(length - cols) <= 1 && strays * 2 < length) return true;
    // A whole row with words before or after it.
    return cols > 2 && [rows[0], rows.at(-1)].some((row) => row?.length === cols && notation.clean(row));
  });
}

/** The lines that are not blank. */
export function linesOf(text: string, notation: Notation, engine: Engine): Line[] {
  const newline = text.includes("\n") ? "\n" : "\r";
  const lines: Line[] = [];
  let alike = 0;
  for (let start = 0, end = 0, gap = 0; start < text.length; start = end + 1) {
    end = text.indexOf(newline, start);
    if (end < 0) end = text.length;
    const raw = text.slice(start, end);
    // An empty row of a spreadsheet is blank, and the ruler of a Markdown table is not even that.
    if (!/[^\s,;"\p{Cf}]/u.test(raw)) gap++;
    else if (!/^\s*\|[-:| ]+\s*$/.test(raw.slice(0, 40))) {
      const line = parse(raw, start, gap, notation, engine);
      const last = lines.at(-1);
      const cols = line.kind === "cells" && line.rows.length === 1 ? line.rows[0]?.length : undefined;
      alike = cols && cols === last?.rows[0]?.length && gap === last.gap ? alike + 1 : 0;
      // So many rows of one board are past every limit, and the rest of the text need not be read.
      if (cols && alike > 5000) engine.open(alike, cols);
      notation.collect(lines, line);
      gap = 0;
    }
  }
  lines.forEach((line, at) => {
    const [above, below] = [lines[at - 1], lines[at + 1]];
    const alone = /^\d{1,8}$/.test(line.text) && (below?.kind !== "cells" || below.gap > 0);
    if (alone && above?.kind === "other" && ANSWER_HEADING.test(above.text.slice(-40))) line.kind = "other";
    else if (line.kind === "other" && isSlip(line, above, below, notation)) line.kind = "slip";
  });
  return lines;
}
