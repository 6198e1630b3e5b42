import { fail, run, step, which } from "./shell.ts";
import { apt } from "./toolchain.ts";

await import("./build.ts");
const missing = ["firefox-esr", "WebKitWebDriver", "xvfb-run"].filter((program) => !which(program));
if (missing.length > 0 && !apt("firefox-esr", "webkit2gtk-driver", "xvfb", "xauth")) {
  fail(`These tests need ${missing.join(", ")} on PATH.`);
}
process.env.FIREFOX = which("firefox-esr");
step("Firefox and WebKit");
run("xvfb-run", "--auto-servernum", "node", "--test", "tests/browser/engines.test.js");
