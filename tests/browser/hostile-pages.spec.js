// What goes wrong in other people's pages.

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { Board, DIST, expect, SCRIPT, SITE, test } from "./support.js";

const PATH = '<path-game board="#../..."></path-game>';

async function works(board) {
  await board.click(1, 2);
  await expect(board.status).toContainText("Sothe");
}

test("the script is small, and asks for and stores nothing", async ({ host, page, context }) => {
  expect(gzipSync(readFileSync(`${DIST}/gridnim.js`)).length).toBeLessThanOrEqual(45_000);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await works(await host(PATH));
  expect(requests).toEqual(["https://host.test/", `${SITE}gridnim.js`]);
  expect(await context.storageState({ indexedDB: true })).toEqual({ cookies: [], origins: [] });
  expect(await page.evaluate("sessionStorage.length")).toBe(0);
});

test("a page in another charset", async ({ host }) => {
  const board = await host('<lightbulb-game board="11"></lightbulb-game>', {
    "content-type": "text/html; charset=shift_jis",
  });
  await expect(board.button("(0, 0) → (0, 1)")).toBeVisible();
});

test("a page on file://", async ({ page }, info) => {
  writeFileSync(
    info.outputPath("page.html"),
    `<script src="${pathToFileURL(`${DIST}/gridnim.js`)}"></script>${PATH}`,
  );
  await page.goto(pathToFileURL(info.outputPath("page.html")).href);
  await works(await new Board(page).ready());
});

test("a strict policy with Trusted Types", async ({ host, page }) => {
  const complaints = [];
  page.on("console", (message) => complaints.push(message.text()));
  await page.route("https://host.test/gridnim.js", (route) => route.fulfill({ path: `${DIST}/gridnim.js` }));
  const policy =
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'";
  const board = await host(PATH, { "content-security-policy": policy }, '<script src="gridnim.js"></script>');
  await works(board);
  for (const mode of ["play", "puzzle", "view"])
    await board.set({ mode, show: "verdict moves values why history" });
  await expect(board.element.getByRole("table")).toBeVisible();
  expect(complaints).toEqual([]);
});

test("a policy without WebAssembly gets the board and the missing directive", async ({ host }) => {
  const board = await host(PATH, { "content-security-policy": "script-src https://site.test" });
  await expect(board.status).toContainText("'wasm-unsafe-eval'");
  expect([await board.drawn("on"), await board.drawn("off")]).toEqual([1, 5]);
});

test("an old browser gets a message, in a board and in the app", async ({ host, page }) => {
  await page.addInitScript(() => delete window.DecompressionStream);
  await expect((await host(PATH)).status).toContainText("needs Chrome 123");
  await page.goto(SITE);
  await expect(page.getByText("Chrome 123")).toBeVisible();
});

test("keys that the board uses never reach the page; others do", async ({ host, page }) => {
  const board = await host(
    `${PATH}<script>keys = []; addEventListener("keydown", (event) => keys.push(event.key))</script>`,
  );
  await board.grid.focus();
  for (const key of [
    "ArrowRight",
    "ArrowDown",
    "ArrowLeft",
    "ArrowUp",
    "Home",
    "End",
    "PageDown",
    "Space",
    "Enter",
    "n",
  ])
    await page.keyboard.press(key);
  await board.button("Undo").press("Space");
  await board.is("#../..#");
  expect(await page.evaluate("keys")).toEqual(["n"]);
});

test("the script may run twice", async ({ host }) => {
  await works(await host(PATH + SCRIPT));
});

test("a self-closed tag leaves the text after it visible, and children are left alone", async ({
  host,
  page,
}) => {
  const board = await host('<path-game board="#../..." /><p>Read on.</p>');
  await expect(page.getByText("Read on.")).toBeVisible();
  await works(board);
  expect(await board.get("outerHTML")).toBe('<path-game board="#../..."><p>Read on.</p></path-game>');
});

test("clicks land after the page has hidden, scaled and shifted the board", async ({ host, page }) => {
  const board = await host(`<div id="slide" hidden style="width:300px">${PATH}</div>`);
  await page.evaluate(() => (slide.hidden = false));
  await board.hover(0, 0);
  await page.evaluate(
    () => (slide.style.cssText += "transform: scale(1.7); transform-origin: 0 0; margin: 90px"),
  );
  const box = await board.element.locator("path.win").boundingBox();
  await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
  await board.is("#../..#");
});

test("a board has a width of its own in a flex row", async ({ host }) => {
  await works(await host(`<div style="display:flex">${PATH}${PATH}</div>`));
});

test("200 boards share one solver, and do nothing while idle", async ({ host, page }) => {
  await page.addInitScript(() => {
    window.calls = {};
    const count = (owner, name) => {
      const original = owner[name];
      owner[name] = (...args) => {
        calls[name] = (calls[name] ?? 0) + 1;
        return original.apply(owner, args);
      };
    };
    count(WebAssembly, "instantiate");
    for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) count(window, name);
  });
  await host(`${PATH}<lightbulb-game board="11" mode="play"></lightbulb-game>`.repeat(100));
  await expect(page.getByRole("grid")).toHaveCount(200);
  await expect(async () => {
    const before = await page.evaluate("calls");
    await page.waitForTimeout(300);
    expect(await page.evaluate("calls")).toEqual({ ...before, instantiate: 1 });
  }).toPass({ timeout: 10_000 });
});

test("a removed board falls silent and is freed; a moved one goes on", async ({ host, page }) => {
  const board = await host(PATH);
  const moves = await page.evaluate(async () => {
    let moves = 0;
    window.gone = [];
    for (const loaded of [false, true]) {
      const element = Object.assign(document.createElement("path-game"), {
        board: "../..",
        mode: "play",
        first: "opponent",
      });
      element.addEventListener("move", () => moves++);
      document.body.append(element);
      if (loaded) await element.ready;
      element.remove();
      gone.push(new WeakRef(element));
    }
    document.body.append(document.querySelector("path-game"));
    await new Promise((resolve) => setTimeout(resolve, 400));
    return moves;
  });
  expect(moves).toBe(0);
  await works(board);
  await page.requestGC();
  expect(await page.evaluate(() => gone.filter((element) => element.deref()).length)).toBe(0);
});

test("the iframe works in a sandbox, and reports the height that it needs", async ({ host, page }) => {
  await host(`<script>addEventListener("message", ({ data }) => (window.message = data))</script>
    <iframe sandbox="allow-scripts" width="600" height="600" src="${SITE}embed.html#board=%23../...&mode=puzzle"></iframe>`);
  const frame = page.frameLocator("iframe");
  await frame.getByRole("grid").focus();
  for (const key of ["ArrowDown", "End", "Enter"]) await page.keyboard.press(key);
  await expect(frame.getByRole("status")).toHaveText("Right: (1, 2) wins.");
  const height = await frame
    .locator("html")
    .evaluate((html) => Math.ceil(html.getBoundingClientRect().height));
  await expect.poll(() => page.evaluate("message")).toEqual({ type: "gridnim:height", height });
});

test("the iframe says when its link is damaged", async ({ page }) => {
  await page.goto(`${SITE}embed.html#v=1&game=path&board=2x3-g`);
  await expect(page.getByRole("status")).toContainText("damaged");
});
