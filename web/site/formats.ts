// Boards written out as text. `read` reads every one of these back.

import type { Case } from "../solver/types.ts";

const items = (rows: readonly string[]): string => rows.map((row) => `    "${row}",\n`).join("");

export const FORMATS = {
  Rows: (rows) => `${rows.join("\n")}\n`,
  "C++": (rows) => `std::vector<std::string> board = {\n${items(rows)}};\n`,
  Java: (rows) => `String[] board = {\n${items(rows)}};\n`,
  Python: (rows) => `board = [\n${items(rows)}]\n`,
} satisfies Record<string, (rows: readonly string[]) => string>;

/** The files of a test set, by name. */
export const TEST_FILES = {
  "inputs.txt": (cases) =>
    `${cases.length}\n${cases.map(({ rows }) => `\n${rows.length} ${rows[0]?.length}\n${FORMATS.Rows(rows)}`).join("")}`,
  "answers.txt": (cases) => cases.map(({ expected }) => `${expected}\n`).join(""),
  "examples.txt": (cases) =>
    cases
      .map(
        ({ rows, expected }, at) =>
          `${at})\n{"${rows.join('",\n "')}"}\nReturns: ${JSON.stringify(expected)}\n`,
      )
      .join("\n"),
} satisfies Record<string, (cases: readonly Case[]) => string>;
