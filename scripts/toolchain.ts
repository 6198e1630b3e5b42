// Finds or installs what the build needs. Downloads go to the user's cache, which every clone shares.

import { existsSync, rmSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fail, output, root, run, step, which } from "./shell.ts";

const EMSCRIPTEN = "4.0.9";
const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "gridnim");

/** Fills a folder of the cache once. An interrupted attempt leaves no stamp and starts again. */
function cached(name: string, install: (folder: string) => void): string {
  const folder = join(cache, name);
  const stamp = join(folder, ".complete");
  if (!existsSync(stamp)) {
    step(`Installing ${name} into ${cache}`);
    rmSync(folder, { recursive: true, force: true });
    install(folder);
    writeFileSync(stamp, "");
  }
  return folder;
}

/** The prefix of a conda-forge environment with these packages, if micromamba is installed. */
export function conda(...packages: string[]): string | undefined {
  if (!which("micromamba")) return undefined;
  return cached(packages.join("_").replaceAll("=", "-"), (prefix) =>
    run("micromamba", "create", "-y", "-p", prefix, "--override-channels", "-c", "conda-forge", ...packages),
  );
}

/** A program from conda-forge or, without micromamba, from `PATH`. */
export function tool(program: string, ...packages: string[]): string {
  const prefix = conda(...packages);
  if (prefix) return join(prefix, "bin", program);
  return which(program) ?? fail(`Install micromamba, or put ${program} (${packages[0]}) on PATH.`);
}

export function npmPackages(folder = root): void {
  const modified = (file: string) => statSync(join(folder, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (modified("node_modules/.package-lock.json") >= modified("package-lock.json")) return;
  step("Installing npm packages");
  run("npm", "ci", "--prefix", folder, "--ignore-scripts", "--include=dev");
}

/** The path of `emcmake`: from `PATH` if it is recent, else from conda-forge, else from the emsdk. */
export function emscripten(): string {
  if (Number.parseInt(output("emcc", "-dumpversion"), 10) >= 4) return "emcmake";
  const prefix = conda(`emscripten=${EMSCRIPTEN}`);
  if (prefix) {
    // The package pins a Binaryen that is too old for its own linker flags above -O1.
    process.env.EM_BINARYEN_ROOT = conda("binaryen=121");
    // Last on PATH, the prefix's Python serves only machines that have none.
    process.env.PATH += delimiter + join(prefix, "bin");
    return join(prefix, "bin", "emcmake");
  }
  const emsdk = cached(`emsdk-${EMSCRIPTEN}`, (folder) => {
    run("git", "clone", "--depth=1", "https://github.com/emscripten-core/emsdk", folder);
    for (const verb of ["install", "activate"]) run(join(folder, "emsdk"), verb, EMSCRIPTEN);
  });
  return join(emsdk, "upstream", "emscripten", "emcmake");
}

export const libraries = (): string | undefined => conda("xsimd=14.2.0", "gtest=1.18.0", "ninja=1.13.2");

/** CMake options that locate the C++ libraries and Ninja. Without micromamba, CMake fetches the libraries. */
export function cmakeLibraries(): string[] {
  const prefix = libraries();
  if (!prefix) return [];
  return [
    "-GNinja",
    `-DCMAKE_MAKE_PROGRAM=${prefix}/bin/ninja`,
    `-Dxsimd_DIR=${prefix}/share/cmake/xsimd`,
    `-DGTest_DIR=${prefix}/lib/cmake/GTest`,
  ];
}

/** Installs Debian packages, and tells whether this machine allows that without a password. */
export function apt(...packages: string[]): boolean {
  const sudo = process.getuid?.() === 0 ? [] : ["sudo", "-n"];
  if (!which("apt-get") || !output("env", ...sudo, "id")) return false;
  step(`Installing ${packages.join(", ")}`);
  run("env", ...sudo, "apt-get", "update");
  run("env", ...sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "install", "-y", ...packages);
  return true;
}

/** Sets `CHROMIUM` to the browser that tests and benchmarks drive; unset, it means Playwright's own. */
export function chromium(): void {
  const installed = () => ["google-chrome", "chromium"].map(which).find(Boolean);
  const path = process.env.CHROMIUM ?? installed() ?? (apt("chromium") ? installed() : undefined);
  if (path) process.env.CHROMIUM = path;
  else run("npx", "playwright", "install", "chromium");
}
