// The three builds of the one CMake project, each in its own folder under build/.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { root, run, step } from "./shell.ts";
import { cmakeLibraries, emscripten } from "./toolchain.ts";

function build(name: string, launcher: string[], ...options: string[]): void {
  const folder = `build/${name}`;
  const configure = ["cmake", "-S.", `-B${folder}`, "--log-level=WARNING", ...cmakeLibraries()];
  run("env", ...launcher, ...configure, ...options);
  run("cmake", "--build", folder, "--parallel");
}

export function buildWasm(): void {
  const emcmake = emscripten();
  step("Compiling the solver to WebAssembly");
  if (!existsSync(join(root, "build/wasm"))) {
    console.log("Emscripten's first link also builds its system libraries, which takes a minute or two.");
  }
  build("wasm", [emcmake], "-DCMAKE_BUILD_TYPE=MinSizeRel");
  const binary = gzipSync(readFileSync(join(root, "build/wasm/solver.wasm")), { level: 9 });
  writeFileSync(
    join(root, "build/wasm/binary.ts"),
    `export default "${binary.toString("base64")}" as string;\n`,
  );
}

export function buildNativeTests(): void {
  step("Compiling the native tests");
  build("test", [], "-DGRIDNIM_TESTS=ON");
}

export function buildNativeBench(): void {
  step("Compiling the native benchmark");
  build("bench", [], "-DGRIDNIM_BENCH=ON", "-DCMAKE_BUILD_TYPE=Release");
}
