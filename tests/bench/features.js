// Every call of the package, beside the plain JavaScript that only counts or judges.

import { load } from "gridnim";
import * as baseline from "./baseline.mjs";
import { board, label, race, ratio, row, table, time } from "./measure.js";

const solvers = await load();
const PLAIN = { lightbulb: baseline.countWinningMoves, path: baseline.judge };

function timings(game, height, width, percent) {
  const solver = solvers[game];
  const rows = board(game, height, width, percent);
  const at = rows.findIndex((cells) => /[1.]/.test(cells));
  const move = at < 0 ? undefined : { row: at, col: rows[at].search(/[1.]/) };
  const [text, code] = [`A title\n${rows.join("\r\n")}\r\n`, JSON.stringify({ rows })];
  const { winningMoveCount } = solver.analyze(rows);
  const times = race([rows], {
    plain: PLAIN[game],
    analyze: solver.analyze,
    ten: () => solver.winningMoves(rows).take(10).toArray(),
    all: () => solver.winningMoves(rows).reduce((count) => count + 1, 0),
    ...(move && { play: () => solver.play(rows, move) }),
    readText: () => solver.read(text),
    readCode: () => solver.read(code),
  });
  return { times, winningMoveCount };
}

const CALLS = ["analyze", "ten", "all", "play", "readText", "readCode"];
const HEADS = ["`analyze`", "Ten moves", "All moves", "`play`", "`read` of lines", "`read` of JSON"];

table(
  "Package calls, and their time over that of plain JavaScript solving the board",
  "Board",
  "Winning moves",
  ...HEADS,
);
for (const shape of [
  ["lightbulb", 4, 4, 50],
  ["lightbulb", 50, 50, 50],
  ["lightbulb", 4096, 1, 50],
  ["lightbulb", 1, 4096, 50],
  ["lightbulb", 4096, 4096, 0],
  ["lightbulb", 4096, 4096, 50],
  ["lightbulb", 4095, 4095, 100],
  ["path", 2, 10, 20],
  ["path", 2, 1000, 20],
  ["path", 2, 999_999, 0],
  ["path", 2, 1_000_000, 30],
  ["path", 2, 1_000_000, 100],
]) {
  const { times, winningMoveCount } = timings(...shape);
  const cell = (name) =>
    times[name] ? `${time(times[name])}, ${ratio(times[name] / times.plain)}` : "no move";
  row(label(...shape), winningMoveCount.toLocaleString("en"), ...CALLS.map(cell));
}

table("Time for ten times the cells", "Boards", ...HEADS);
for (const [game, small, large] of [
  ["lightbulb", [1295, 1295], [4096, 4096]],
  ["path", [2, 100_000], [2, 1_000_000]],
]) {
  const [before, after] = [small, large].map((size) => timings(game, ...size, 30));
  const growth = (name) => {
    // The length of the list is up to the board, not to its size.
    const longer = after.winningMoveCount / before.winningMoveCount;
    return (
      ratio(after.times[name] / before.times[name]) +
      (name === "all" ? `, for ${ratio(longer)} the moves` : "")
    );
  };
  row(label(game, ...large, 30), ...CALLS.map(growth));
}
