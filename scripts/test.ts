import { availableParallelism } from "node:os";
import { buildNativeTests } from "./cmake.ts";
import { lint } from "./lint.ts";
import { run, step } from "./shell.ts";
import { chromium } from "./toolchain.ts";

await import("./build.ts");
buildNativeTests();
await lint();

step("Native tests, under ASan and UBSan");
run(
  "ctest",
  "--test-dir",
  "build/test",
  "--output-on-failure",
  "--no-tests=error",
  `-j${availableParallelism()}`,
);

step("Solver tests");
run("node", "--test", "tests/solver/*.test.js");

chromium();
step("Browser tests");
run("npx", "playwright", "test", "--config", "tests/browser");
