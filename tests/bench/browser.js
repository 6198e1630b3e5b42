// The element and the app in headless Chromium without a GPU.

import { mkdirSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { board, label, median, ratio, row, table, time } from "./measure.js";
import { install } from "./page.js";

mkdirSync("build/bench", { recursive: true });
for (const game of ["lightbulb", "path"]) {
  const tag = `<${game}-game board="${game === "path" ? "#../..." : "1111/1110"}"></${game}-game>`;
  writeFileSync(
    `build/bench/${game}.html`,
    `<!doctype html><script src="../../dist/gridnim.js"></script><main style="width:800px">${tag}</main>`,
  );
}
const ADDRESS = {
  element: (game) => `${pathToFileURL(`build/bench/${game}.html`)}`,
  app: (game) => `${pathToFileURL("dist/site/index.html")}#game=${game}`,
};
const SHAPES = [
  ["lightbulb", 4, 4, 50],
  ["lightbulb", 50, 50, 50],
  ["lightbulb", 4096, 3, 50],
  ["lightbulb", 4095, 4095, 100],
  ["lightbulb", 4096, 4096, 50],
  ["path", 2, 1000, 20],
  ["path", 2, 1_000_000, 0],
  ["path", 2, 1_000_000, 30],
];

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-gpu"] });
const ms = (millis) => time(millis * 1000);

async function withPage(where, shape, use) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.addInitScript(install);
  await page.goto(ADDRESS[where](shape[0]));
  const loaded = await page.evaluate("firstVerdict");
  const text = board(...shape).join("\n");
  await page
    .locator("main > :is(lightbulb-game, path-game)")
    .evaluate((element, text) => void Object.assign(element, { board: text }), text);
  const result = await use(page, { loaded, text });
  await page.close();
  return result;
}

const STEPS = ["edit", "drag", "hover", "scroll", "zoom"];
const loads = { element: [], app: [] };
table("Time per frame with one step in each, over that of the idle page", "Board", "In", ...STEPS);
for (const shape of SHAPES) {
  for (const where of Object.keys(ADDRESS)) {
    await withPage(where, shape, async (page, { loaded }) => {
      const frames = (name) => page.evaluate((name) => bench.frames(name), name);
      const idle = await frames("idle");
      const cells = [];
      for (const name of STEPS) {
        const mean = await frames(name);
        cells.push(mean ? ratio(mean / idle) : "fits");
      }
      row(label(...shape), where, ...cells);
      loads[where].push(loaded);
    });
  }
}

const ACTIONS = ["paste", "random", "share", "export", "reply", "hint", "puzzle"];
table(
  "App actions: time to paint in idle frames of 16.7 ms, with the longest task if it reached 50 ms",
  "Board",
  ...ACTIONS,
);
for (const shape of SHAPES) {
  await withPage("app", shape, async (page, { text }) => {
    await page.locator("main > :is(lightbulb-game, path-game)").evaluate((element) => element.undo());
    const cells = [];
    for (const name of ACTIONS) {
      const { total, longest } = await page.evaluate(
        ([name, text]) => bench.once(name, text),
        [name, name === "paste" ? text : ""],
      );
      cells.push(ratio(total / 16.7) + (longest ? ` (${ms(longest)})` : ""));
    }
    row(label(...shape), ...cells);
  });
}

table("From navigation to the first verdict", "In", "Time", "In idle frames");
for (const [where, times] of Object.entries(loads))
  row(where, ms(median(times)), ratio(median(times) / 16.7));

table("Heap after collection, buffers included", "Work", "After it once", "After it twice", "Ratio");
for (const [title, shape, name, count] of [
  ["10,000 edits at 50×50", SHAPES[1], "edits", 10_000],
  ["10,000 edits at 4096×4096", SHAPES[4], "edits", 10_000],
  ["1,000 elements added and removed", SHAPES[0], "churn", 1000],
]) {
  await withPage("app", shape, async (page) => {
    const devtools = await page.context().newCDPSession(page);
    const heap = async () => {
      await page.evaluate(([name, count]) => bench[name](count), [name, count]);
      await page.waitForTimeout(1000);
      for (let pass = 0; pass < 2; pass++) await page.requestGC();
      const { usedSize, backingStorageSize, embedderHeapUsedSize } =
        await devtools.send("Runtime.getHeapUsage");
      return (usedSize + backingStorageSize + embedderHeapUsedSize) / 2 ** 20;
    };
    const [once, twice] = [await heap(), await heap()];
    row(title, `${once.toFixed(1)} MB`, `${twice.toFixed(1)} MB`, `${(twice / once).toFixed(2)}×`);
  });
}
await browser.close();
