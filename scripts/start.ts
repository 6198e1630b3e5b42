import { root, step } from "./shell.ts";

await import("./build.ts");
step("Serving dist/site; press Ctrl+C to stop");
const { preview } = await import("vite");
const server = await preview({ root, configFile: false, appType: "mpa", build: { outDir: "dist/site" } });
server.printUrls();
