import { pathToFileURL } from "node:url";
import * as rules from "../solver/rules.js";
import { Board, blank, DIST, expect, test } from "./support.js";

async function resize(page, name, value) {
  await page.getByRole("spinbutton", { name }).fill(`${value}`);
  await page.keyboard.press("Enter");
}

test("a click changes the verdict, the marks and the list, and moves nothing", async ({ app, page }) => {
  const board = await app("#game=lightbulb&board=1111/1111");
  await expect(board.status).toHaveText("Zed (moves second) wins: no winning moves");
  const before = await board.centre(1, 3);
  await board.click(1, 3);
  await expect(board.status).toHaveText("Yvonne (moves first) wins: 3 winning moves");
  await expect(page.getByText("Contest answer: 3")).toBeVisible();
  expect(await board.drawn("win")).toBe(3);
  await expect(page.getByRole("group", { name: "Winning moves" }).getByRole("button")).toHaveText([
    "(0, 0) → (0, 3)",
    "(0, 2) alone",
    "(1, 1) → (1, 2)",
  ]);
  expect(await board.centre(1, 3)).toEqual(before);
});

test("the app runs from file://", async ({ page }) => {
  await page.goto(`${pathToFileURL(`${DIST}/site/index.html`)}#game=path&board=%23../...`);
  await expect(page.getByText('Contest answer: "Snuke"')).toBeVisible();
  const board = new Board(page);
  await board.click(1, 2);
  await expect(board.status).toContainText("Sothe");
});

test("a drag paints without holes, and one undo takes it back", async ({ app, page }) => {
  const board = await app("#board=001000/000000");
  await board.hover(0, 0);
  await page.mouse.down();
  await board.hover(0, 4);
  await page.mouse.up();
  await board.is("111110/000000");
  await board.button("Undo").click();
  await board.is("001000/000000");
  await expect(board.button("Undo")).toBeDisabled();
});

test("the keyboard edits, undoes and redoes", async ({ app, page }) => {
  const board = await app("#board=000/000");
  await board.grid.focus();
  for (const key of [
    "ArrowRight",
    "Space",
    "ArrowDown",
    "End",
    "Enter",
    "Control+z",
    "Control+z",
    "Control+Shift+z",
  ])
    await page.keyboard.press(key);
  await board.is("010/000");
  await page.keyboard.press("Control+y");
  await board.is("010/001");
});

test("every tool can be undone and redone", async ({ app, page }) => {
  const board = await app("#board=110/001");
  const steps = [
    [() => board.button("Invert").click(), "001/110"],
    [() => resize(page, "Columns", 4), "0010/1100"],
    [() => resize(page, "Rows", 1), "0010"],
    [() => board.button("Clear").click(), "0000"],
    [() => page.getByRole("slider", { name: "Density" }).fill("100"), "1111"],
    [() => page.getByRole("combobox", { name: "Contest examples" }).selectOption("Example 3"), "10/01"],
  ];
  for (const [step, expected] of steps) {
    await step();
    await board.is(expected);
  }
  for (const expected of ["110/001", ...steps.map(([, rows]) => rows)].reverse().slice(1)) {
    await board.button("Undo").click();
    await board.is(expected);
  }
  await board.button("Redo").click();
  await board.is("001/110");
});

test("a size past the limit is refused", async ({ app, page }) => {
  const board = await app("#board=1");
  await resize(page, "Rows", 4097);
  await expect(page.getByText("the limit is 4096 rows")).toBeVisible();
  await expect(page.getByRole("spinbutton", { name: "Rows" })).toHaveValue("1");
  await board.is("1");
});

test("a random Path board has a path", async ({ app, page }) => {
  const board = await app(`#board=${blank(2, 200, ".")}`);
  await page.getByRole("slider", { name: "Density" }).fill("80");
  await expect.poll(() => board.get("board")).toContain("#");
  expect(rules.connected(await board.get("board"))).toBe(true);
});

test("a cut path is marked, and editing goes on", async ({ app }) => {
  const board = await app("#board=%23../...");
  const before = await board.centre(1, 1);
  await board.click(1, 1);
  await expect(board.status).toHaveText("The path is cut by the black cells (0, 0) and (1, 1).");
  expect(await board.drawn("cut")).toBe(2);
  expect(await board.get("analysis")).toBeNull();
  expect(await board.centre(1, 1)).toEqual(before);
  await board.click(0, 0);
  await expect(board.status).toContainText("Sothe");
});

test("a long Path board wraps, and arrows follow its lines", async ({ app, page }) => {
  const board = await app(`#board=${blank(2, 1000, ".")}`);
  expect(await board.grid.evaluate((grid) => grid.scrollWidth - grid.clientWidth)).toBe(0);
  await board.grid.focus();
  for (const key of ["ArrowDown", "ArrowDown", "Space"]) await page.keyboard.press(key);
  const col = (await board.get("board")).indexOf("#");
  expect(col).toBeGreaterThan(10);
  expect((await board.centre(0, col))[0]).toBe((await board.centre(0, 0))[0]);
  await page.keyboard.press("Control+End");
  await board.click(1, 999);
  expect((await board.get("board")).at(-1)).toBe("#");
});

test("the largest board draws only what is in view, and pages through millions of moves", async ({
  app,
  page,
}) => {
  const board = await app("#board=1");
  await resize(page, "Rows", 4096);
  await resize(page, "Columns", 4096);
  await expect.poll(() => board.get("size")).toEqual({ rows: 4096, cols: 4096 });
  await board.button("Invert").click();
  await expect(board.status).toContainText(/\d,\d{3},\d{3} winning moves/);
  expect(await board.element.locator("svg *").count()).toBeLessThan(2000);

  await page.getByRole("spinbutton", { name: "From move" }).fill("5000000");
  await page.keyboard.press("Enter");
  const move = page.getByRole("group", { name: "Winning moves" }).getByRole("listitem").first();
  const [row, col] = (await move.textContent()).match(/\d+/g).map(Number);
  expect(row).toBeGreaterThan(1000);
  await move.hover();
  expect(await board.drawn("tried")).toBeGreaterThan(0);

  await board.button("Zoom in").click();
  await move.getByRole("button").focus();
  await board.click(row, col);
  await expect(board.element.getByRole("gridcell")).toContainText(`Row ${row}, column ${col}, unlit`);
});

test("Ctrl and the wheel zoom around the pointer", async ({ app, page }) => {
  const board = await app(`#board=${blank(120, 120)}`);
  const before = await board.centre(20, 30);
  await board.hover(20, 30);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await expect(board.button("Fit")).toBeEnabled();
  const after = await board.centre(20, 30);
  expect(Math.hypot(after[0] - before[0], after[1] - before[1])).toBeLessThan(5);
});
