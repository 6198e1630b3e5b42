// Boards into and out of the app.

import { readFileSync } from "node:fs";
import { Board, blank, expect, paste, SITE, test } from "./support.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path());
}

test("a paste anywhere opens the board in its own game, and Back returns", async ({ app, page }) => {
  const board = await app("#board=101");
  await page.getByRole("spinbutton", { name: "Rows" }).focus();
  await paste(page, '0)\n{"#.."\n,"..."}\nReturns: "Sothe"');
  await board.is("#../...");
  await expect(page.getByText("The answer is Snuke; the text says Sothe.")).toBeVisible();
  await page.goBack();
  await board.is("101");
});

test("a slip stays as text to be mended, and the board is untouched", async ({ app, page }) => {
  const board = await app("#board=101");
  const text = "<img src=x onerror=alert(1)>\n0110\n1O01";
  await paste(page, text);
  await expect(page.getByText("Row 1, column 1 is “O”")).toBeVisible();
  const box = page.getByRole("textbox", { name: "Paste rows" });
  await expect(box).toHaveValue(text);
  await board.is("101");
  await box.fill(text.replace("O", "0"));
  await button(page, "Read the text").click();
  await board.is("0110/1001");
});

test("files open as Windows saves them, chosen or dropped", async ({ app, page }) => {
  const board = await app();
  const text = "\uFEFF0\t1\r\n1\t1\r\n";
  for (const buffer of [
    Buffer.from(text),
    Buffer.from(text, "utf16le"),
    Buffer.from(text, "utf16le").swap16(),
  ]) {
    await board.set({ board: "0" });
    await button(page, "Open").click();
    await page.getByLabel("or a file").setInputFiles({ name: "board.txt", mimeType: "text/plain", buffer });
    await board.is("01/11");
  }
  const drop = async (make) =>
    page.dispatchEvent("footer", "drop", {
      dataTransfer: await page.evaluateHandle(`{
    const data = new DataTransfer(); data.items.add(new File([${make}], "board.txt")); data }`),
    });
  await drop('"#.\\n.."');
  await board.is("#./..");
  await drop("new Uint8Array(90e6)");
  await expect(page.getByText("the limit is 40,000,000 characters")).toBeVisible();
});

test("many boards make a table with disagreements first", async ({ app, page }) => {
  const board = await app();
  await paste(page, '{"10","01"}\nReturns: 0\n{"1111","1110"}\nReturns: 2\n{"1"}\nReturns: 1');
  const rows = page.getByRole("dialog").locator("tbody tr");
  await expect(rows).toHaveText([/2\s*2×43\s*2 \(wrong\)/, /1\s*2×20\s*0\s*$/, /3\s*1×1/]);
  await button(page, "Board 2").click();
  await board.is("1111/1110");
});

test("a test set leads a wrong program to its smallest failure", async ({ app, page }) => {
  const board = await app("#game=path");
  await button(page, "Test set").click();
  const inputs = `${await downloaded(page, "Download inputs")}`.trim().split("\n\n").slice(1);
  const answers = `${await downloaded(page, "Download answers")}`.trim().split("\n");
  await button(page, "Check my outputs").click();
  const check = async (outputs) => {
    await page.getByRole("textbox", { name: "outputs" }).fill(outputs.join("\r\n"));
    await button(page, "Find the smallest wrong board").click();
  };
  await check(answers.slice(1));
  await expect(page.getByText("200 boards but 199 outputs")).toBeVisible();
  await check(answers);
  await expect(page.getByText("All 200 outputs are right.")).toBeVisible();
  await check(answers.map((answer, at) => ([20, 68].includes(at) ? "Nobody" : answer)));
  await board.is(inputs[20].split("\n").slice(1).join("/"));
  await expect(page.getByText("Wrong on 2 of 200")).toBeVisible();
});

test("the address follows quick edits in one entry, and a reload loses none", async ({ app, page }) => {
  const board = await app("#board=000");
  const entries = await page.evaluate("history.length");
  await board.element.evaluate((element) => {
    for (let edit = 0; edit < 501; edit++) element.toggle(0, 0);
  });
  await expect(page).toHaveURL(/board=1x3-g-/);
  await board.element.evaluate((element) => element.toggle(0, 2));
  await page.reload();
  await board.is("101");
  expect(await page.evaluate("history.length")).toBe(entries);
  await page.evaluate(() => (location.hash = "game=path&board=#./.."));
  await board.is("#./..");
  await page.goBack();
  await board.is("101");
});

test("each game keeps its board across tabs and reloads", async ({ app, page }) => {
  const board = await app("#board=101");
  await button(page, "Path").click();
  await page.reload();
  await button(page, "Lightbulb").click();
  await board.is("101");
});

test("a damaged link says so, and shows no board", async ({ app, page }) => {
  const board = await app("#v=1&game=path&board=2x3-g");
  await expect(page.getByRole("alert")).toContainText("damaged");
  await expect(board.element).toHaveCount(0);
  await button(page, "Go on without it").click();
  await expect(board.grid).toBeVisible();
});

test("the largest board says that it is working, survives a reload, and is shared as a file", async ({
  app,
  page,
}) => {
  const board = await app();
  await page.evaluate(() => {
    const notice = document.querySelector("main .notice");
    new MutationObserver(() => (window.worked ||= notice.textContent === "Working…")).observe(notice, {
      subtree: true,
      characterData: true,
      childList: true,
    });
  });
  const text = `${blank(4096, 4096).replaceAll("/", "\n")}\n`;
  await button(page, "Open").click();
  await page
    .getByLabel("or a file")
    .setInputFiles({ name: "large.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  await expect(page).toHaveURL(/board=too-large$/);
  expect(await page.evaluate("worked")).toBe(true);
  await board.click(0, 0);
  await page.reload();
  await button(page, "Share").click();
  await expect(page.getByText("too large for a link")).toBeVisible();
  expect((await downloaded(page, "Text file")).equals(Buffer.from(`1${text.slice(1)}`))).toBe(true);
});

test("the link and both snippets open the board as it was chosen", async ({ app, host, page }) => {
  await app("#board=%23../...");
  await button(page, "Share").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("combobox", { name: "Mode" }).selectOption("Puzzle");
  await dialog.getByRole("checkbox", { name: "Values" }).check();
  await expect(dialog.getByRole("status")).toContainText("Find a winning move");
  const [link, element, iframe] = await Promise.all(
    ["Link", "Element", "Iframe"].map((name) => dialog.getByRole("textbox", { name }).inputValue()),
  );
  expect(element).toBe(
    `<script src="${SITE}gridnim.js"></script>\n<path-game board="#../..." mode="puzzle" show="values"></path-game>`,
  );

  const puzzle = async (board) =>
    expect(await Promise.all(["board", "mode", "show"].map((name) => board.get(name)))).toEqual([
      "#../...",
      "puzzle",
      "values",
    ]);
  await puzzle(await host(element, {}, ""));
  await host(iframe, {}, "");
  await puzzle(await new Board(page, page.frameLocator("iframe").locator("path-game")).ready());
  await puzzle(await app(link.slice(SITE.length)));
});

test("a board goes out as code and as pictures", async ({ app, page, context }) => {
  await app("#board=10/01");
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Share").click();
  await button(page, "Python").click();
  await expect
    .poll(() => page.evaluate("navigator.clipboard.readText()"))
    .toBe('board = [\n    "10",\n    "01",\n]\n');
  expect(`${await downloaded(page, "SVG")}`.match(/class="(value|faint)"/g)).toHaveLength(4);
  for (const [name, type] of [
    ["SVG", "image/svg+xml"],
    ["PNG", "image/png"],
  ]) {
    const source = `data:${type};base64,${(await downloaded(page, name)).toString("base64")}`;
    const amber = await page.evaluate(async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      const canvas = new OffscreenCanvas(100, 100).getContext("2d");
      canvas.drawImage(image, 0, 0, 100, 100);
      return new Uint32Array(canvas.getImageData(0, 0, 100, 100).data.buffer).filter(
        (pixel) => pixel === 0xff3dc5ff,
      ).length;
    }, source);
    expect(amber).toBeGreaterThan(400);
  }
});

test("the board on show in a puzzle opens as itself, pasted as rows or as a link", async ({ app, page }) => {
  const board = await app("#board=101&mode=puzzle&seed=1");
  const puzzle = await board.get("board");
  await paste(page, puzzle);
  await expect(page.getByText("Board opened.")).toBeVisible();
  await board.is(puzzle);
  await paste(page, `${SITE}#board=%23../...`);
  await board.is("#../...");
});

test("an undo that leaves a highlight off the board does no harm", async ({ app, page }) => {
  const board = await app("#board=01/10");
  await page.evaluate(() => (location.hash = "board=011/100/111&highlight=2,2"));
  await board.is("011/100/111");
  await board.button("Undo").click();
  await page.getByRole("checkbox", { name: "Values" }).uncheck();
  await page.reload();
  await expect(board.status).toContainText("Zed");
});

test("edits to a game that Back has left survive a reload", async ({ app, page }) => {
  const board = await app("#board=101");
  await button(page, "Path").click();
  await board.click(0, 0);
  const edited = await board.get("board");
  await page.goBack();
  await board.is("101");
  await page.reload();
  await button(page, "Path").click();
  await board.is(edited);
});

test("a long notice goes at the next edit without moving the board", async ({ app, page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  const board = await app();
  await paste(page, '{"#..","..."} Returns: "Sothe"');
  await expect(page.getByText("the text says Sothe")).toBeVisible();
  const before = await board.centre(1, 2);
  await board.click(1, 2);
  await expect(page.getByText("the text says Sothe")).toBeHidden();
  expect(await board.centre(1, 2)).toEqual(before);
});

test("a cut board with a stated answer is said to have none", async ({ app, page }) => {
  await app();
  await paste(page, '{"#.","#."} Returns: "Snuke"');
  await expect(page.getByText("It cannot be solved; the text says Snuke.")).toBeVisible();
});
