import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { BoardError } from "../../web/solver/index.ts";
import { boards, pasted, refuses, solvers } from "./support.js";

const { lightbulb, path } = solvers;

for (const { name, game, text, cases, error } of pasted) {
  test(`read: ${name}`, () => {
    if (error) refuses(() => solvers[game].read(text), error);
    else assert.deepEqual(solvers[game].read(text), cases);
  });
}

const spaced = (separator) => (rows) => rows.map((row) => [...row].join(separator));
const FORMS = {
  lines: (rows) => rows.join("\n"),
  windows: (rows) => `\uFEFF${rows.join("\r\n")}\r\n`,
  oldMac: (rows) => rows.join("\r"),
  titled: (rows) => `### My board\n\n\`\`\`\n${rows.join("\n")}\n\`\`\`\nThanks!`,
  sized: (rows) => `${rows.length} ${rows[0].length}\n${rows.join("\n")}`,
  doubleSpaced: (rows) => rows.join("\n\n"),
  csv: (rows) => spaced(",")(rows).join("\r\n"),
  sheetWithMargins: (rows) =>
    `\t\t\t\n${spaced("\t")(rows)
      .map((row) => `\t${row}\t\t`)
      .join("\n")}`,
  json: (rows) => JSON.stringify({ board: rows }, null, 2),
  commented: (rows) => `{\n${rows.map((row, at) => `  "${row}", // row ${at}`).join("\n")}\n}`,
};

for (const [game, solver] of Object.entries(solvers)) {
  for (const [form, write] of Object.entries(FORMS)) {
    test(`read: any ${game} board as ${form}`, async () => {
      await fc.assert(
        fc.property(boards[game], (rows) => assert.deepEqual(solver.read(write(rows)), [{ rows }])),
      );
    });
  }

  test(`read: a slip anywhere in a ${game} board is reported where it is`, async () => {
    const large = boards[game].filter((rows) => rows.length > 1 && rows[0].length > 2);
    const form = fc.constantFrom(
      FORMS.lines,
      FORMS.titled,
      FORMS.sized,
      FORMS.csv,
      FORMS.json,
      FORMS.doubleSpaced,
    );
    await fc.assert(
      fc.property(
        large,
        form,
        fc.nat(),
        fc.nat(),
        fc.constantFrom(..."Olxq-é9"),
        (rows, write, r, c, char) => {
          const [row, col] = [r % rows.length, c % rows[0].length];
          const slipped = rows.with(row, [...rows[row]].with(col, char).join(""));
          refuses(() => solver.read(write(slipped)), { code: "bad-cell", row, col });
        },
      ),
    );
  });

  test(`read: any text gives ${game} boards or a BoardError`, async () => {
    const pieces = [
      ..."01.#\n\n \t,;/|\"'[]{}()2…\\",
      "\r\n",
      "0110",
      "..#.",
      "Returns: ",
      "Snuke",
      "board=",
      "//",
    ];
    const unit = fc.oneof(
      { arbitrary: fc.constantFrom(...pieces), weight: 20 },
      fc.string({ unit: "binary", maxLength: 1 }),
    );
    const numRuns = 20 * fc.readConfigureGlobal().numRuns;
    await fc.assert(
      fc.property(fc.string({ unit, maxLength: 40, size: "max" }), (text) => {
        try {
          for (const { rows } of solver.read(text)) assert.deepEqual(solver.read(rows.join("/")), [{ rows }]);
        } catch (error) {
          if (!(error instanceof BoardError)) throw error;
          assert.doesNotMatch(error.message, /undefined|NaN/);
        }
      }),
      { numRuns },
    );
  });
}

test("read: a cut board is returned", () => {
  assert.deepEqual(path.read("#./#."), [{ rows: ["#.", "#."] }]);
});

test("read: boards past the limits are refused in every form", () => {
  for (const write of Object.values(FORMS)) {
    refuses(() => lightbulb.read(write(Array(4097).fill("010"))), { code: "too-large" });
    refuses(() => lightbulb.read(write(Array(2).fill("0".repeat(9000)))), { code: "too-large" });
  }
});

test("read: more than a million lines are refused", () => {
  refuses(() => lightbulb.read("1\n1\n\n".repeat(500_001)), { code: "too-large" });
});

// Work that is quadratic in these texts would take hours.
test("read: pathological text is refused", () => {
  for (const piece of [
    "[",
    "{(",
    '"',
    "“",
    '["',
    "['0',",
    "/*",
    '("/*',
    "#",
    " ",
    "\n",
    "x\n",
    "0\n",
    "0 ",
    "a:",
    "1)\n",
    "[]",
  ]) {
    for (const solver of [lightbulb, path])
      assert.throws(() => solver.read(`${piece.repeat(300_000)}?`), BoardError);
  }
});
