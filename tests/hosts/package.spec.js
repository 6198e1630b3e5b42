// The package, installed outside the checkout as its users install it.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { Board } from "../browser/support.js";
import { project, visit } from "./support.js";

const ROOT = join(import.meta.dirname, "../..");
const versions = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8")).devDependencies;
const { vite, typescript } = versions(ROOT);
const { react } = versions(import.meta.dirname);

const FILES = {
  "package.json": JSON.stringify({
    type: "module",
    dependencies: { vite, typescript, react, "react-dom": react },
  }),
  "solve.js": `import { load, BoardError } from "gridnim";
    const { lightbulb, path } = await load();
    try { path.judge(["#"]) } catch (error) { console.log(error instanceof BoardError && error.code) }
    console.log([lightbulb.countWinningMoves(["1111", "1110"]), path.judge("#../...")].join(" "));`,
  "types.ts": `import { load } from "gridnim";
    import "gridnim/elements";
    const winner: "Snuke" | "Sothe" = (await load()).path.judge("./.");
    const board = document.createElement("path-game");
    board.board = [".", "."];
    const nimber: number | undefined = board.analysis?.nimber;
    // @ts-expect-error
    board.mode = winner;
    export { nimber };`,
  "app.js": `import { createElement as h, useState } from "react";
    import "gridnim/elements";
    export function App() {
      const [board, setBoard] = useState("#../...");
      return h("div", null,
        h("path-game", { board, mode: "edit", show: "verdict", theme: undefined, onChange: (event) => setBoard(event.target.board) }),
        h("button", { onClick: () => setBoard("./.") }, "Shrink"),
        h("output", null, board));
    }`,
  "server.js": `import { createElement } from "react";
    import { renderToString } from "react-dom/server";
    import { App } from "./app.js";
    console.log(\`<!doctype html><div id="root">\${renderToString(createElement(App))}</div><script type="module" src="client.js"></script>\`);`,
  "client.js": `import { createElement } from "react";
    import { hydrateRoot } from "react-dom/client";
    import { App } from "./app.js";
    hydrateRoot(document.getElementById("root"), createElement(App));`,
};

const SOURCES = {
  "a tarball": (run) =>
    `./${run("npm", "pack", ROOT, "--ignore-scripts", "--silent").trim().split("\n").at(-1)}`,
  "a git URL, at the last commit": () => `git+${pathToFileURL(ROOT)}`,
};

for (const [source, spec] of Object.entries(SOURCES)) {
  test(`from ${source}: Node, types, Vite and server-rendered React`, async ({ page }) => {
    const folder = mkdtempSync(join(tmpdir(), "gridnim-"));
    const run = project(folder, FILES);
    run("npm", "install", spec(run));
    expect(run("node", "solve.js")).toBe("row-count\n3 Snuke\n");
    expect(run("npx", "tsc", "--strict", "--noEmit", "--module", "nodenext", "types.ts")).toBe("");

    writeFileSync(join(folder, "index.html"), run("node", "server.js"));
    run("npx", "vite", "build");
    const faults = await visit(page, join(folder, "dist"), async () => {
      const board = await new Board(page).ready();
      await board.click(1, 2);
      await expect(page.locator("output")).toHaveText("#../..#");
      await board.button("Undo").click();
      await expect(page.locator("output")).toHaveText("#../...");
      await page.getByRole("button", { name: "Shrink" }).click();
      await board.is("./.");
    });
    expect(faults).toEqual([]);
    rmSync(folder, { recursive: true });
  });
}
