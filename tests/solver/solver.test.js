import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { loadEngine } from "../../web/solver/engine.ts";
import { ON } from "../../web/solver/marks.ts";
import { Position } from "../../web/solver/position.ts";
import * as baseline from "../bench/baseline.mjs";
import * as rules from "./rules.js";
import { boards, refuses, solvers } from "./support.js";

const { lightbulb, path } = solvers;
const engines = { lightbulb: await loadEngine("lightbulb"), path: await loadEngine("path") };
const random = (game, rows, cols, percent, seed) =>
  Position.random(engines[game], { rows, cols }, percent, seed).toRows();

test("the ten contest examples", () => {
  const counts = ["000/000/000", "0000/0100/0000", "00000/01001/00000", "10/01", "1111/1110"];
  assert.deepEqual(counts.map(lightbulb.countWinningMoves), [0, 1, 1, 0, 3]);
  const winners = [
    "#../...",
    "#/.",
    "...../..#..",
    ".#.../.....",
    ".....#..#........##......./..........#..........#....",
  ];
  assert.deepEqual(winners.map(path.judge), ["Snuke", "Sothe", "Sothe", "Snuke", "Snuke"]);
});

for (const [game, cells, sizes] of [
  [
    "lightbulb",
    "01",
    [
      [1, 1],
      [1, 9],
      [9, 1],
      [2, 5],
      [4, 3],
      [3, 4],
    ],
  ],
  ["path", ".#", [1, 2, 3, 4, 5, 6, 7, 8].map((cols) => [2, cols])],
]) {
  test(`${game}: every small board agrees with a search from the rules`, () => {
    for (const board of sizes.flatMap(([rows, cols]) => [...rules.allBoards(cells, rows, cols)])) {
      const moves = rules.winningMoves(board);
      const winner = moves.length > 0 ? "first" : "second";
      assert.deepEqual(solvers[game].analyze(board), {
        winner,
        nimber: rules.nimber(board),
        winningMoveCount: moves.length,
      });
      assert.deepEqual([...solvers[game].winningMoves(board)], moves);
      for (const move of moves)
        assert.equal(solvers[game].play(board, move).join("/"), rules.after(board, move));
    }
  });

  test(`${game}: rows survive packing`, async () => {
    await fc.assert(
      fc.property(boards[game], (rows) => assert.deepEqual(Position.of(engines[game], rows).toRows(), rows)),
    );
  });
}

test("large boards agree with the plain closed forms", async () => {
  const side = fc.oneof(fc.integer({ min: 1, max: 700 }), fc.constantFrom(127, 128, 129, 599, 600));
  await fc.assert(
    fc.property(side, side, fc.nat(100), fc.nat(), (rows, cols, percent, seed) => {
      const bulbs = random("lightbulb", rows, cols, percent, seed);
      assert.equal(lightbulb.countWinningMoves(bulbs), baseline.countWinningMoves(bulbs));
      const cells = random("path", 2, rows * cols, percent, seed);
      assert.equal(path.judge(cells), baseline.judge(cells));
    }),
  );
  for (const [rows, cols, percent] of [
    [4096, 4096, 50],
    [4096, 4096, 100],
    [4096, 1, 100],
    [4095, 2049, 1],
  ]) {
    const bulbs = random("lightbulb", rows, cols, percent, 7);
    assert.equal(lightbulb.countWinningMoves(bulbs), baseline.countWinningMoves(bulbs));
  }
  const longest = random("path", 2, 1_000_000, 30, 7);
  assert.equal(path.judge(longest), baseline.judge(longest));
});

test("a long list of moves is whole and ordered, whatever else is solved meanwhile", () => {
  const rows = random("lightbulb", 700, 700, 90, 3);
  let count = 0;
  let last = -1;
  for (const move of lightbulb.winningMoves(rows)) {
    const order = (move.row * 700 + move.col) * 2 + Number(move.toggle?.row > move.row);
    assert.ok(order > last);
    last = order;
    if (count++ % 5000 === 0) assert.equal(lightbulb.analyze(lightbulb.play(rows, move)).nimber, 0);
  }
  assert.ok(count > 100_000);
  assert.equal(count, baseline.countWinningMoves(rows));
});

test("a move that cuts the path is allowed", () => {
  assert.deepEqual(path.play("#../...", { row: 1, col: 1 }), ["#..", ".#."]);
});

test("bad input names its cause and place, and does no harm", () => {
  const play = (move) => () => lightbulb.play("10/01", move);
  for (const [action, expected] of [
    [() => path.judge([]), { code: "empty" }],
    [() => path.judge(["", ""]), { code: "empty" }],
    [() => path.judge(undefined), { code: "empty" }],
    [() => lightbulb.analyze(["01", "0", "011"]), { code: "ragged", row: 1 }],
    [() => lightbulb.analyze(["01", "0é"]), { code: "bad-cell", row: 1, col: 1, message: /“é”/ }],
    [() => lightbulb.analyze(["01\r", "01"]), { code: "bad-cell", row: 0, col: 2, message: /U\+000D/ }],
    [() => lightbulb.analyze(["01", 10]), { code: "bad-cell", row: 1 }],
    [
      () => lightbulb.analyze([...Array(999).fill("0".repeat(50)), "2".repeat(50)]),
      { code: "bad-cell", row: 999, col: 0 },
    ],
    [() => path.judge("0110/1001"), { code: "bad-cell", row: 0, col: 0 }],
    [() => path.judge(["..."]), { code: "row-count" }],
    [
      () => path.winningMoves(["..#", ".#."]),
      { code: "no-path", row: 0, col: 2, message: /\(0, 2\) and \(1, 1\)/ },
    ],
    [() => path.play("#./#.", { row: 0, col: 1 }), { code: "no-path" }],
    [() => path.judge("..\n..\n\n#\n."), { code: "several-boards" }],
    [() => path.play("#../...", { row: 0, col: 0 }), { code: "illegal-move", row: 0, col: 0 }],
    [() => path.play("#../...", { row: 0, col: 1, toggle: { row: 0, col: 2 } }), { code: "illegal-move" }],
    ...[1.9, Number.NaN, 2 ** 32, -1, "0"].map((row) => [play({ row, col: 0 }), { code: "illegal-move" }]),
    ...[
      { row: 1, col: 1 },
      { row: 0, col: 0 },
      { row: -1, col: -1 },
    ].map((toggle) => [play({ row: 0, col: 0, toggle }), { code: "illegal-move" }]),
    [play(undefined), { code: "illegal-move" }],
    [() => lightbulb.analyze(Array(4097).fill("0")), { code: "too-large" }],
    [() => lightbulb.analyze(["0".repeat(4097)]), { code: "too-large" }],
    [() => path.judge(Array(2).fill(".".repeat(1_000_001))), { code: "too-large" }],
    [() => path.read(" ".repeat(40_000_001)), { code: "too-large" }],
  ]) {
    refuses(action, expected);
    assert.equal(lightbulb.countWinningMoves(["1111", "1110"]), 3);
  }
});

test("the module's memory is small and stays put", () => {
  const { buffer } = engines.path.module.text;
  for (let call = 0; call < 100_000; call++) path.analyze(["#..", "..."]);
  // Growing a WebAssembly memory detaches its old buffer.
  assert.ok(!buffer.detached && buffer.byteLength < 64 * 2 ** 20);
});

// The native tests search every smaller puzzle. A hard Lightbulb puzzle has too many positions to search.
for (const [game, level] of [
  ["lightbulb", 2],
  ["path", 3],
]) {
  test(`${game}: level ${level} puzzles have one winning move by the rules`, () => {
    for (const seed of [3, 2007, 3007]) {
      const puzzle = Position.puzzle(engines[game], level, seed);
      const moves = rules.winningMoves(puzzle.toRows().join("/"));
      assert.equal(moves.length, 1);
      assert.deepEqual(puzzle.winningMoves(0, 2), moves);
    }
  });
}

test("an area larger than the module's window is marked to its last cell", () => {
  const size = { rows: 2000, cols: 150 };
  const position = Position.random(engines.lightbulb, size, 50, 1);
  const cells = position.marks({ row: 0, col: 0, ...size }).map((marks) => marks & ON);
  assert.ok(cells.join("") === position.toRows().join(""));
});
