// Everything that the app writes comes back as it was.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { parseOutputs, readBatch } from "../../web/site/batch.ts";
import { FORMATS, TEST_FILES } from "../../web/site/formats.ts";
import { ABOUT } from "../../web/site/games/index.ts";
import { encodeBoard, formatLink, LinkError, parseLink } from "../../web/site/link.ts";
import { testSet } from "../../web/site/test-set.ts";
import { loadEngine } from "../../web/solver/engine.ts";
import { Position } from "../../web/solver/position.ts";
import { boards, pasted, solvers } from "./support.js";

const engines = { lightbulb: await loadEngine("lightbulb"), path: await loadEngine("path") };
const link = (game, rows, attributes = {}) => formatLink(game, attributes, encodeBoard(game, rows));

/** The link's board, or `undefined` if it is refused. */
function opened(fragment) {
  try {
    return parseLink(fragment).rows ?? "the starter board";
  } catch (error) {
    if (error instanceof LinkError) return undefined;
    throw error;
  }
}

for (const [game, solver] of Object.entries(solvers)) {
  test(`${game}: every copied form reads back, as its own game`, async () => {
    const others = Object.values(engines).sort((engine) => (engine === engines[game] ? 1 : -1));
    await fc.assert(
      fc.property(boards[game], fc.constantFrom(...Object.values(FORMATS)), (rows, write) => {
        assert.deepEqual(solver.read(write(rows)), [{ rows }]);
        assert.equal(readBatch(others, write(rows)).engine, engines[game]);
      }),
    );
  });

  test(`${game}: a test set is repeatable, balanced and in bounds, and reads back`, async () => {
    const about = ABOUT[game];
    const property = fc.property(fc.nat(999_999_999), (seed) => {
      const cases = testSet(engines[game], about, seed, 200);
      assert.deepEqual(testSet(engines[game], about, seed, 200), cases);
      assert.equal(cases.filter(({ rows }) => solver.analyze(rows).winner === "first").length, 100);
      assert.equal(Math.max(...cases.map(({ rows }) => rows.length)), about.contest.rows);
      assert.equal(Math.max(...cases.map(({ rows }) => rows[0].length)), about.contest.cols);
      assert.deepEqual(
        solver.read(TEST_FILES["inputs.txt"](cases)),
        cases.map(({ rows }) => ({ rows })),
      );
      assert.deepEqual(solver.read(TEST_FILES["examples.txt"](cases)), cases);
      assert.deepEqual(
        parseOutputs(TEST_FILES["answers.txt"](cases)),
        cases.map(({ expected }) => `${expected}`),
      );
    });
    await fc.assert(property, { numRuns: 10 });
  });

  test(`${game}: a link opens its board, and no cut or changed link opens another`, async () => {
    const attributes = { mode: "view", show: "values why", highlight: "0,0 1,0" };
    await fc.assert(
      fc.property(boards[game], fc.nat(), fc.string({ maxLength: 1 }), (rows, place, char) => {
        const whole = link(game, rows, attributes);
        assert.deepEqual(parseLink(whole), { game, attributes, rows });
        assert.match(whole, /^#[a-z0-9=&%-]+[a-z0-9]$/i);
        for (let end = 2; end < Math.min(whole.length, 120); end++)
          assert.equal(opened(whole.slice(0, end)), undefined);
        const at = 1 + (place % (whole.length - 1));
        assert.equal(opened(whole.slice(0, at + 1 === whole.length ? at : at + 1)), undefined);
        assert.deepEqual(opened(whole.slice(0, at) + char + whole.slice(at + 1)) ?? rows, rows);
      }),
    );
  });

  test(`${game}: a contest-size link is short`, () => {
    assert.ok(link(game, Position.random(engines[game], ABOUT[game].contest, 50, 1).toRows()).length < 600);
  });
}

test("the app picks the game from the cells", () => {
  for (const { name, game, text } of pasted.filter(({ cases }) => cases)) {
    for (const order of [Object.values(engines), Object.values(engines).reverse()]) {
      assert.equal(readBatch(order, text).engine.game.name, game, name);
    }
  }
});

test("a ruler of the other game's cells does not decide the game, nor does a stray number", () => {
  const both = Object.values(engines);
  assert.deepEqual(readBatch(both, "########\n0110\n1001").entries[0].rows, ["0110", "1001"]);
  assert.throws(() => readBatch(both, "Test\n1\n\n..\n..\n.."), { code: "row-count" });
});

test("any fragment gives a link or a LinkError", async () => {
  const unit = fc.constantFrom(
    "v=1",
    "&",
    "game=path",
    "board=",
    "2x3",
    "99999999x9",
    "-",
    "g0",
    "%",
    "#",
    ".",
    "/",
    "=",
    "__proto__",
  );
  await fc.assert(
    fc.property(fc.string({ unit, maxLength: 12 }), (fragment) =>
      assert.doesNotThrow(() => opened(fragment)),
    ),
  );
});

// People have stored these. They must open the same boards in every later release.
test("stored links and puzzle seeds", () => {
  for (const [fragment, rows] of [
    ["#v=1&game=lightbulb&board=2x4-vo-0539t2l", ["1111", "1110"]],
    ["#v=1&game=path&board=2x3-g0-2bkeh6g", ["#..", "..."]],
    [
      "#v=1&game=path&board=2x26-0i060008040-3mvc1jp",
      [".....#..#........##.......", "..........#..........#...."],
    ],
    ["#game=path&board=%23../...&mode=play", ["#..", "..."]],
  ]) {
    assert.deepEqual(parseLink(fragment).rows, rows);
  }
  for (const [game, level, seed, board] of [
    ["lightbulb", 1, 1007, "0001/0000/0001"],
    ["lightbulb", 2, 2007, "010100/010000/000000/010001/100000"],
    ["lightbulb", 3, 3007, "00000000/00100000/10000001/01000100/00000110/00000010/10010000"],
    ["path", 1, 1007, "......./....#.."],
    ["path", 2, 2007, "....#....#../............"],
    ["path", 3, 3007, "....#............/......#....#.#..."],
  ]) {
    assert.equal(Position.puzzle(engines[game], level, seed).toRows().join("/"), board);
  }
});
