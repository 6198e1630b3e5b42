// Finds the boards in pasted text. docs/reading.md describes the rules.

import type { Engine } from "../engine.ts";
import { BoardError } from "../errors.ts";
import type { Case } from "../types.ts";
import { findAnswers } from "./answers.ts";
import { findBlocks } from "./blocks.ts";
import { linesOf } from "./lines.ts";
import { findLiterals } from "./literals.ts";
import { type Found, Notation } from "./notation.ts";
import { findStrings } from "./strings.ts";

export const MAX_TEXT = 40_000_000;

function isBoard(engine: Engine, rows: string[]): boolean {
  try {
    engine.write(rows);
    return true;
  } catch (error) {
    if (error instanceof BoardError) return false;
    throw error;
  }
}

/** The text as nothing but rows, if they have one length. Most text is so, and needs no other rule. */
function rectangle(text: string, { limit }: Engine): string[] | undefined {
  const bare = text.trim();
  const separator = ["\r\n", "\n", "/"].find((mark) => bare.slice(0, limit.cols + 2).includes(mark)) ?? "\n";
  const rows = bare.split(separator, limit.rows + 1);
  return rows.every((row) => row.length === rows[0]?.length) ? rows : undefined;
}

function find(engine: Engine, text: string, notation: Notation): Found[] {
  const { sure, tuples } = findLiterals(text, notation, engine.limit);
  if (sure.length > 0) return sure;
  const blocks = findBlocks(linesOf(text, notation, engine));
  if (blocks.some(({ rows }) => rows.some((row) => row.length > 1 && notation.clean(row)))) return blocks;
  if (tuples.length > 0) return tuples;
  const strings = findStrings(text, notation, engine.limit);
  return strings.length > 0 ? strings : blocks;
}

function check(engine: Engine, text: string, boards: Found[]): void {
  boards.forEach(({ rows, start, wrongHeader }, index) => {
    try {
      engine.write(rows);
      if (wrongHeader)
        throw engine.error("row-count:header", {
          rows: rows.length,
          cols: rows[0]?.length,
          header: wrongHeader,
        });
    } catch (error) {
      if (error instanceof BoardError && boards.length > 1) {
        error.message = `Board ${index + 1}, from line ${text.slice(0, start).split("\n").length}: ${error.message}`;
      }
      throw error;
    }
  });
}

export function read(engine: Engine, text: string): Case[] {
  if (typeof text !== "string") throw engine.error("empty");
  if (text.length > MAX_TEXT) throw engine.error("too-large:text", { limit: MAX_TEXT });
  const plain = rectangle(text, engine);
  if (plain && isBoard(engine, plain)) return [{ rows: plain }];

  const notation = new Notation(engine);
  const boards = find(engine, text, notation);
  if (boards.length === 0) {
    // A grid of other characters is a board with bad cells; anything else is no board.
    const grid =
      plain?.every((row) => /^\S+$/.test(row)) && (plain.length > 1 || notation.share(plain) >= 0.5);
    engine.write((grid && plain) || []);
  }
  check(engine, text, boards);
  const answers = findAnswers(text, boards, engine.game);
  return boards.map(({ rows }, index) =>
    answers[index] === undefined ? { rows } : { rows, expected: answers[index] },
  );
}
