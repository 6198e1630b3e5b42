// The main paths in Firefox and WebKit, with real clicks and keys. Run by `npm run test:browsers`.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { after, before, describe, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { preview } from "vite";
import * as rules from "../solver/rules.js";

const server = await preview({
  configFile: false,
  appType: "mpa",
  build: { outDir: "dist/site" },
  preview: { host: "127.0.0.1" },
});
const [site] = server.resolvedUrls.local;
after(() => server.close());

async function eventually(check) {
  for (let tries = 100; ; tries--) {
    try {
      return await check();
    } catch (error) {
      if (tries === 0) throw error;
      await setTimeout(100);
    }
  }
}

async function firefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX,
    defaultViewport: { width: 1200, height: 800 },
  });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (code) => page.evaluate(code),
    click: (x, y) => page.mouse.click(x, y),
    press: (key) => page.keyboard.press(key),
    close: () => browser.close(),
  };
}

async function webkit() {
  const driver = spawn("WebKitWebDriver", ["--host=127.0.0.1", "--port=4447"], { stdio: "ignore" });
  let base = "http://127.0.0.1:4447/session";
  async function send(path, body, method = "POST") {
    const response = await fetch(base + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message);
    return value;
  }
  base += `/${(await eventually(() => send("", { capabilities: {} }))).sessionId}`;
  await send("/window/rect", { width: 1200, height: 900 });
  const act = (type, ...actions) => send("/actions", { actions: [{ id: type, type, actions }] });
  const keys = { ArrowRight: "\uE014", Enter: "\uE006" };
  return {
    open: (url) => send("/url", { url }),
    reload: () => send("/refresh", {}),
    evaluate: (code) => send("/execute/sync", { script: `return ${code}`, args: [] }),
    click: (x, y) =>
      act(
        "pointer",
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ),
    press: (key) => act("key", { type: "keyDown", value: keys[key] }, { type: "keyUp", value: keys[key] }),
    close: () => send("", undefined, "DELETE").finally(() => driver.kill()),
  };
}

for (const launch of [firefox, webkit]) {
  describe(launch.name, () => {
    let browser;
    before(async () => {
      browser = await launch();
    });
    after(() => browser.close());

    const element = (path) =>
      browser.evaluate(`document.querySelector("main > lightbulb-game, main > path-game").${path}`);
    const status = () => element('shadowRoot.querySelector("[role=status]").textContent');
    const says = (pattern) => eventually(async () => assert.match(await status(), pattern));
    const is = (board) => eventually(async () => assert.equal(await element("board"), board));
    async function click({ row, col }) {
      const { x, y, width } = await element(`cellRect(${row}, ${col}).toJSON()`);
      await browser.click(Math.round(x + width / 2), Math.round(y + width / 2));
    }

    test("the app loads, is edited by mouse and keyboard, and keeps its board over a reload", async () => {
      await browser.open(`${site}#board=1111/1111`);
      await says(/Zed/);
      await click({ row: 1, col: 2 });
      await browser.press("ArrowRight");
      await browser.press("Enter");
      await is("1111/1100");
      await says(/Yvonne/);
      await browser.reload();
      await is("1111/1100");
    });

    test("a whole game in the embed page", async () => {
      await browser.open(`${site}embed.html#board=...%23..../........&mode=play`);
      await says(/to move/);
      while (!(await status()).includes("Game over")) {
        const board = await element("board");
        await click(rules.winningMoves(board)[0]);
        await eventually(async () => assert.notEqual(await element("board"), board));
        await says(/\(you\) (to move|wins)/);
      }
      await says(/\(you\) wins/);
    });

    test("the embed script in an article", async () => {
      await browser.open(`${site}lightbulb.html`);
      await says(/to move/);
      await click({ row: 0, col: 0 });
      await click({ row: 0, col: 0 });
      await says(/Zed played/);
    });
  });
}
