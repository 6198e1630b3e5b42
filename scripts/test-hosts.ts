import { delimiter, join } from "node:path";
import { root, run, step } from "./shell.ts";
import { chromium, conda, npmPackages } from "./toolchain.ts";

await import("./build.ts");
npmPackages(join(root, "tests/hosts"));
const generators = conda("mkdocs-material=9.7.6", "mdbook=0.5.2", "hugo=0.162.1", "sphinx=9.1.0");
if (generators) process.env.PATH += delimiter + join(generators, "bin");
chromium();
step("Real sites and installed packages");
run("npx", "playwright", "test", "--config", "tests/hosts", ...process.argv.slice(2));
