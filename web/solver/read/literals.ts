// A rule of reading: a bracketed list of quoted rows, or a list of lists of cells, is a board.

import type { Size } from "../types.ts";
import { type Found, joinCells, type Notation, QUOTES, whole } from "./notation.ts";

/** A list with no list inside it. */
interface List extends Found {
  quoted: boolean;
  /** Its items are single cells, here joined into one string. */
  cells?: boolean;
  /** It is in round brackets, as the arguments of any call and pairs of coordinates are. */
  round: boolean;
}

/** A comment, unless its mark is inside quotes. The first alternative skips over strings. */
const COMMENT = /("[^"\n]*"|'[^'\n]*')|\/\/.*|\/\*[^*]*\*\/|#[ \t].*/g;
const FILLER = /^[\s,;+\\]*$/;
const OPENS_QUOTED = new RegExp(`^[\\s\\\\]*${QUOTES.source}`);

export function quotedRows(content: string, limit: Size): string[] {
  return content.split(QUOTES, 2 * limit.rows + 8).flatMap((piece, index) => {
    if (FILLER.test(piece)) return index % 2 === 1 && piece === "" ? [""] : [];
    // A lost quote leaves a row outside any, with the comma before it.
    const text = (piece.endsWith("\\") ? piece.slice(0, -1) : piece).replace(/^[\s,]+/, "");
    const separator = ["\\n", "\n"].find((mark) => text.includes(mark)) ?? "/";
    return text.split(separator, limit.rows + 1).flatMap((row) => {
      const cells = row.includes(" ") ? joinCells(row, limit.cols) : undefined;
      return cells ?? (row.trim() || []);
    });
  });
}

function* innermostLists(text: string, limit: Size): Generator<List> {
  // A list that the text breaks off in still counts, so that a cut-off paste is reported.
  for (const match of text.matchAll(/[[{(]([^[\]{}()]+)(?:[\]})]|$)/g)) {
    const raw = match[1] as string;
    const commented = ["/", "# "].some((mark) => raw.includes(mark)) && raw.search(QUOTES) >= 0;
    const content = commented ? raw.replace(COMMENT, "$1") : raw;
    const quoted = OPENS_QUOTED.test(content);
    const most = Math.max(limit.rows, limit.cols);
    let rows = quoted
      ? quotedRows(content, { rows: most, cols: limit.cols })
      : content.trim().split(/[\s,;]+/, most + 2);
    if (!quoted) rows = rows.filter(Boolean).map(whole);
    const start = match.index;
    const round = text[start] === "(" && !/(?:of|asList)$/i.test(text.slice(Math.max(0, start - 6), start));
    // A lone argument is no list.
    if (round && rows.length === 1 && !content.includes(",")) continue;
    yield { rows, quoted, round, start, end: start + match[0].length };
  }
}

/** Lists that follow one another inside an outer bracket, in groups. */
function* siblings(
  text: string,
  notation: Notation,
  limit: Size,
): Generator<{ lists: List[]; nested: boolean }> {
  let group = { lists: [] as List[], nested: false };
  let end = 0;
  for (const list of innermostLists(text, limit)) {
    const between = text.slice(end, list.start).replace(COMMENT, "$1").trim();
    if (!group.nested || !FILLER.test(between)) {
      yield group;
      group = { lists: [], nested: /[[{(]/.test(between.slice(-1)) };
    }
    // Keeping a row of cells as one string spares a large matrix an array for each row.
    const cells = list.rows.every((row) => row.length === 1);
    notation.collect(group.lists, cells ? { ...list, rows: [list.rows.join("")], cells } : list);
    end = list.end;
  }
  yield group;
}

/** Blanks out comments, whose brackets would end a list early, unless they may hold a board themselves. */
function withoutRemarks(text: string): string {
  if (!text.includes("//") && !text.includes("# ")) return text;
  return text.replace(/(?:\/\/|# ).*/g, (remark) =>
    /"|'.*'|[[{(]\s?[[{(]/.test(remark) ? remark : " ".repeat(remark.length),
  );
}

/** Lists of cells as the rows of one board. */
function matrix(text: string, first: List, lists: List[]): List {
  const rows = lists.map((list) => list.rows.join(""));
  const end = lists.at(-1)?.end ?? 0;
  // If the outer list goes on, a slip has hidden the next row. What is there is reported as that row.
  const next = text
    .slice(end, end + 200)
    .replace(COMMENT, "$1")
    .replace(/^[\s,;]+/, "");
  const [rest] = next.split(/[\n\]})]/, 1);
  return { ...first, rows: rest ? [...rows, rest] : rows, end };
}

/** The boards that are `sure`, and the lists of tuples, which may as well be moves. */
export function findLiterals(
  source: string,
  notation: Notation,
  limit: Size,
): Record<"sure" | "tuples", Found[]> {
  const found = { sure: [] as Found[], tuples: [] as Found[] };
  if (!["[", "{", "("].some((bracket) => source.includes(bracket))) return found;
  const text = withoutRemarks(source);
  for (const { lists, nested } of siblings(text, notation, limit)) {
    const [first] = lists;
    if (!first) continue;
    const spelled = lists.filter((list) => list.cells).length;
    const isMatrix = nested && (first.quoted ? lists.length > 1 && spelled === lists.length : spelled > 0);
    const boards = isMatrix
      ? [matrix(text, first, lists)]
      : lists
          .filter((list) => list.quoted)
          .map((list) => (list.cells ? { ...list, rows: [...list.rows.join("")] } : list));
    for (const board of boards) {
      const rows = board.rows.slice(0, isMatrix ? Math.min(lists.length, 50) : 50);
      if (notation.share(rows) >= 0.5)
        notation.collect(found[isMatrix && board.round ? "tuples" : "sure"], board);
    }
  }
  return found;
}
