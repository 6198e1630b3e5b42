// `npm run bench [-- contest | features | browser]`. SEED repeats the boards of an earlier run.

import { buildNativeBench } from "./cmake.ts";
import { run, step } from "./shell.ts";
import { chromium } from "./toolchain.ts";

await import("./build.ts");
buildNativeBench();
chromium();
process.env.SEED ??= `${Date.now() % 1e6}`;
step(`Timing, with SEED=${process.env.SEED}`);
const chosen = process.argv.slice(2);
for (const part of chosen.length > 0 ? chosen : ["contest", "features", "browser"])
  run("node", `tests/bench/${part}.js`);
