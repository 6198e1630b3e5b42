// Many boards at once: which game they are of, their answers, and where a program disagrees.

import type { Engine } from "../solver/engine.ts";
import { BoardError } from "../solver/errors.ts";
import { Notation } from "../solver/read/notation.ts";
import { read } from "../solver/read/read.ts";
import { contestAnswer } from "../solver/solver.ts";
import type { Case } from "../solver/types.ts";

export interface Entry extends Case {
  /** Its place in the text, from 1. */
  number: number;
  /** Missing if the board cannot be solved. */
  answer: number | string | undefined;
  /** What the reader's program said. */
  output?: string | undefined;
}

export interface Batch {
  engine: Engine;
  entries: Entry[];
}

export function batchOf(engine: Engine, cases: Case[]): Batch {
  const answer = (rows: string[]) => {
    try {
      return contestAnswer(engine, rows);
    } catch (error) {
      if (error instanceof BoardError) return undefined;
      throw error;
    }
  };
  return {
    engine,
    entries: cases.map((found, at) => ({ ...found, number: at + 1, answer: answer(found.rows) })),
  };
}

/** Reads a text as the game whose cells it has most of. The first engine wins a tie. Throws `BoardError`. */
export function readBatch(engines: readonly Engine[], text: string): Batch {
  // A line of numbers or a ruler of dots says little, so long runs count for more than many short ones.
  const tokens = text.slice(0, 100_000).split(/[\s,;/|"'“”‘’()[\]{}]+/);
  const weight = (engine: Engine) => {
    const notation = new Notation(engine);
    return tokens.reduce((sum, token) => sum + (notation.share([token]) > 0.6 ? 2 * token.length - 1 : 0), 0);
  };
  const likeliest = engines
    .map((engine) => ({ engine, weight: weight(engine) }))
    .sort((a, b) => b.weight - a.weight);
  let failure: BoardError | undefined;
  for (const { engine, weight } of likeliest) {
    // After a real fault, a stray `1` or `...` is no reason to try another game.
    if (failure && failure.code !== "empty" && (weight < 3 || weight * 3 < (likeliest[0]?.weight ?? 0)))
      break;
    try {
      return batchOf(engine, read(engine, text));
    } catch (error) {
      if (!(error instanceof BoardError)) throw error;
      if (!failure || (failure.code === "empty" && error.code !== "empty")) failure = error;
      if (!["empty", "row-count"].includes(error.code)) break;
    }
  }
  throw failure;
}

export const differs = (claim: unknown, { answer }: Entry): boolean =>
  claim !== undefined && answer !== undefined && `${claim}` !== `${answer}`;

export const wrongOutput = (entry: Entry): boolean => differs(entry.output, entry);
export const disagrees = (entry: Entry): boolean => differs(entry.expected, entry) || wrongOutput(entry);

const cells = ({ rows }: Entry): number => rows.length * (rows[0]?.length ?? 0);

/** Disagreements first, the smallest at the top; then the rest in the order of the text. */
export function ranked({ entries }: Batch): Entry[] {
  const wrong = entries.filter(disagrees).sort((a, b) => cells(a) - cells(b));
  return [...wrong, ...entries.filter((entry) => !disagrees(entry))];
}

/** A program's outputs, in order, without quotes or a prefix such as `Case #1:`. */
export function parseOutputs(text: string): string[] {
  const answer = (line: string) =>
    line
      .slice(line.lastIndexOf(":") + 1)
      .replace(/["'“”]/g, "")
      .trim();
  return text.split(/[\r\n]+/).flatMap((line) => answer(line).match(/[^\s,]+/g) ?? []);
}
