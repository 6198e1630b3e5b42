// The last rule of reading: quoted rows that follow one another, as in a series of `push_back` calls.

import type { Size } from "../types.ts";
import { quotedRows } from "./literals.ts";
import type { Found, Notation } from "./notation.ts";

/** The most code that can stand between two rows of one board. */
const NEARBY = 60;

export function findStrings(text: string, notation: Notation, limit: Size): Found[] {
  const boards: Found[] = [];
  let open: Found | undefined;
  for (const { 0: quoted, index: start } of text.matchAll(/"[^"\n]{2,}"|'[^'\n]{2,}'/g)) {
    const rows = quotedRows(quoted, limit);
    const end = start + quoted.length;
    const follows = open && start - open.end < NEARBY && !/\n\s*\n/.test(text.slice(open.end, start));
    if (open && follows && rows.length === 1 && notation.share(rows) > 0) {
      notation.collect(open.rows, rows[0]);
      open.end = end;
    } else if (notation.share(rows) >= 0.5) {
      notation.collect(boards, { rows, start, end });
      // A string with several rows is a whole board.
      open = rows.length === 1 ? boards.at(-1) : undefined;
    }
  }
  return boards;
}
