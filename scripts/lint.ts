import { globSync } from "node:fs";
import { root, run, step } from "./shell.ts";
import { tool } from "./toolchain.ts";

const clang = (program: string): string => tool(program, "clang-tools=22.1.0");
const cpp = (pattern: string): string[] =>
  globSync(`{wasm,tests}/**/${pattern}`, { cwd: root, exclude: ["**/node_modules"] });

export function format(): void {
  run("npx", "biome", "check", "--write");
  run(clang("clang-format"), "-i", ...cpp("*.?pp"));
}

/** Needs the WebAssembly build, for its types, and the native one, for its compile commands. */
export function lint(): void {
  step("Linting, and checking formats and types");
  run("npx", "biome", "ci", "--error-on-warnings");
  run("npx", "tsc");
  run("npx", "publint", "--strict");
  run(tool("actionlint", "actionlint=1.7.12"));
  run(clang("clang-format"), "--dry-run", "--Werror", ...cpp("*.?pp"));
}
