// The contest entry points, through the package and natively, beside the alternatives.

import { execFileSync } from "node:child_process";
import { load } from "gridnim";
import * as baseline from "./baseline.mjs";
import { board, label, race, ratio, row, table, time } from "./measure.js";

const { lightbulb, path } = await load();
const TASKS = {
  lightbulb: { ours: lightbulb.countWinningMoves, plain: baseline.countWinningMoves },
  path: { ours: path.judge, plain: baseline.judge },
};

// The floor: the rows copied into WebAssembly memory, one by one or joined, and nothing done with them.
const memory = new Uint8Array(new WebAssembly.Memory({ initial: 257 }).buffer);
const encoder = new TextEncoder();
const joined = (rows) => encoder.encodeInto(rows.join(""), memory);
function oneByOne(rows) {
  for (let at = 0; at < rows.length; at++) encoder.encodeInto(rows[at], memory.subarray(at * rows[0].length));
}

table(
  "Contest entry points",
  "Board",
  "Package",
  "Faster than plain JavaScript",
  "Over transfer alone",
  "Native",
  "Native, faster than textbook tables",
);
for (const shape of [
  ["lightbulb", 4, 4, 50],
  ["lightbulb", 50, 50, 50],
  ["lightbulb", 47, 53, 10],
  ["lightbulb", 500, 500, 50],
  ["lightbulb", 4096, 64, 50],
  ["lightbulb", 64, 4096, 50],
  ["lightbulb", 4096, 500, 50],
  ["lightbulb", 777, 3001, 90],
  ["lightbulb", 4096, 4096, 50],
  ["path", 2, 10, 20],
  ["path", 2, 1000, 1],
  ["path", 2, 1000, 60],
  ["path", 2, 100_000, 1],
  ["path", 2, 100_000, 60],
  ["path", 2, 1_000_000, 0],
  ["path", 2, 1_000_000, 30],
]) {
  const [game, rows, cols] = shape;
  const inputs = Array.from({ length: rows * cols < 10_000 ? 32 : 2 }, (_, variant) =>
    board(...shape, variant),
  );
  const tasks = TASKS[game];
  if (inputs.some((input) => tasks.ours(input) !== tasks.plain(input)))
    throw new Error(`Wrong on ${label(...shape)}`);
  const times = race(inputs, { ...tasks, joined, oneByOne });
  const [native, tables] = `${execFileSync("build/bench/native_bench", { input: inputs[0].join("\n") })}`
    .split(" ")
    .map(Number);
  const floor = Math.min(times.joined, times.oneByOne);
  row(
    label(...shape),
    time(times.ours),
    ratio(times.plain / times.ours),
    ratio(times.ours / floor),
    time(native),
    tables ? ratio(tables / native) : "not run",
  );
}
