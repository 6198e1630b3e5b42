import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { BoardError, load } from "../../web/solver/index.ts";

fc.configureGlobal({
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: Number(process.env.FUZZ_RUNS ?? 200),
});

export const solvers = await load();

/** Asserts that `action` throws a `BoardError` with these properties. */
export function refuses(action, expected) {
  assert.throws(action, BoardError);
  assert.throws(action, expected);
}

const grid = (cells, rows, cols) =>
  fc.tuple(rows, cols).chain(([height, width]) =>
    fc.array(fc.string({ unit: fc.constantFrom(...cells), minLength: width, maxLength: width }), {
      minLength: height,
      maxLength: height,
    }),
  );

const side = fc.oneof(fc.integer({ min: 1, max: 12 }), fc.constantFrom(15, 16, 17, 63, 64, 65));

/** Boards of the right shape. Path boards may be cut. */
export const boards = { lightbulb: grid("01", side, side), path: grid("...#", fc.constant(2), side) };

/** Texts as people paste them, each with the `cases` that it holds or the `error` that it gives. */
export const pasted = readFileSync(new URL("pasted.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
