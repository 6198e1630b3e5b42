import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { preview } from "vite";

/** Makes a folder with just these files, and gives a function that runs commands in it. */
export function project(folder, files) {
  rmSync(folder, { recursive: true, force: true });
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return (command, ...args) => execFileSync(command, args, { cwd: folder, encoding: "utf8", stdio: "pipe" });
}

/** Serves a folder on this machine, for the length of `use`, and lets the page ask for nothing else. */
export async function visit(page, folder, use) {
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => /hydrat|React error/i.test(message.text()) && faults.push(message.text()));
  const server = await preview({
    root: folder,
    configFile: false,
    appType: "mpa",
    logLevel: "silent",
    build: { outDir: "." },
    preview: { host: "127.0.0.1", port: 0 },
  });
  await page.route(
    (url) => url.hostname !== "127.0.0.1",
    (route) => route.abort(),
  );
  try {
    await page.goto(server.resolvedUrls.local[0]);
    await use();
  } finally {
    await server.close();
  }
  return faults;
}
