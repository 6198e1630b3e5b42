import { spawn } from "node:child_process";
import { once } from "node:events";
import { globSync } from "node:fs";
import { availableParallelism } from "node:os";
import { fail, output, root, run, step } from "./shell.ts";
import { emscripten, libraries, tool } from "./toolchain.ts";

const clang = (program: string): string => tool(program, "clang-tools=22.1.0");
const cpp = (pattern: string): string[] =>
  globSync(`{wasm,tests}/**/${pattern}`, { cwd: root, exclude: ["**/node_modules"] });

export function format(): void {
  run("npx", "biome", "check", "--write");
  run(clang("clang-format"), "-i", ...cpp("*.?pp"));
}

/** Checks all C++ against Emscripten's headers, the only ones that the bindings compile with. */
async function tidy(): Promise<void> {
  const prefix = libraries();
  const fetched = ["xsimd-src/include", "gtest-src/googletest/include"].map(
    (folder) => `build/test/_deps/${folder}`,
  );
  const compiler = emscripten().replace(/emcmake$/, "em++");
  const flags = [
    ...output(compiler, "--cflags").split(" "),
    `-idirafter${output(compiler, "-print-resource-dir")}/include`,
    ...["-std=c++23", "-msimd128", "-Iwasm", "-Wno-unused-command-line-argument"],
    ...(prefix ? [`${prefix}/include`] : fetched).map((folder) => `-isystem${folder}`),
  ];
  const program = clang("clang-tidy");
  const files = cpp("*.cpp");
  const faulty: string[] = [];
  const worker = async () => {
    for (let file = files.pop(); file; file = files.pop()) {
      const child = spawn(program, ["--quiet", file, "--", ...flags], { cwd: root, stdio: "inherit" });
      const [status] = await once(child, "close");
      if (status !== 0) faulty.push(file);
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, worker));
  if (faulty.length > 0) fail(`clang-tidy found faults in ${faulty.join(", ")}.`);
}

/** Needs the builds, for their generated types and the package's files. */
export async function lint(): Promise<void> {
  step("Linting, and checking formats and types");
  run("npx", "biome", "ci", "--error-on-warnings");
  run("npx", "tsc");
  run("npx", "publint", "--strict");
  run(tool("actionlint", "actionlint=1.7.12"));
  run(clang("clang-format"), "--dry-run", "--Werror", ...cpp("*.?pp"));
  await tidy();
}
