import AxeBuilder from "@axe-core/playwright";
import { blank, expect, paste, SITE, test } from "./support.js";

async function audit(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(
    violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`),
    ),
  ).toEqual([]);
  const overflow = await page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll("dialog")].map(
      (box) => box.scrollWidth - box.clientWidth,
    ),
  );
  expect(Math.max(...overflow)).toBeLessThanOrEqual(0);
}

// 640 by 400 is a desktop window at 200% zoom.
for (const [colorScheme, width, height] of [
  ["light", 1280, 800],
  ["dark", 1280, 800],
  ["light", 375, 667],
  ["dark", 640, 400],
]) {
  test.describe(`${colorScheme}, ${width} wide`, () => {
    test.use({ colorScheme, viewport: { width, height } });

    for (const [game, large] of [
      ["lightbulb", `1${blank(50, 50).slice(1)}`.replaceAll("00", "01")],
      ["path", `${"#.".repeat(500)}/${".".repeat(1000)}`],
    ]) {
      test(`${game}: no finding, and no sideways scroll, in any mode`, async ({ app, page }) => {
        const board = await app(`#game=${game}&board=${large}`);
        for (const mode of ["Edit", "Play", "Puzzle"]) {
          await page.getByRole("button", { name: mode, exact: true }).click();
          await board.click(0, 1);
          await audit(page);
        }
        await page.goto(`${SITE}${game}.html`);
        await page.getByRole("grid").last().waitFor();
        await audit(page);
      });
    }

    test("no finding in any dialog or error", async ({ app, page }) => {
      await app("#board=%23./%23.");
      await audit(page);
      for (const name of ["Share", "Test set"]) {
        await page.getByRole("button", { name }).click();
        await audit(page);
        await page.keyboard.press("Escape");
      }
      await paste(page, '{"1"} Returns: 0 {"0"}');
      await page.getByRole("button", { name: "Board 1" }).waitFor();
      await audit(page);
      await page.goto(`${SITE}embed.html#board=11/01`);
      await page.getByRole("grid").waitFor();
      await audit(page);
    });
  });
}

test("a screen reader hears each cell, and no more than the eye sees", async ({ host, page }) => {
  const board = await host('<path-game board="#../..."></path-game>');
  const heard = () => board.grid.evaluate((grid) => grid.ariaActiveDescendantElement.textContent);
  await board.grid.press("ArrowDown");
  expect(await heard()).toBe("Row 1, column 0, white, cuts the path");
  await page.keyboard.press("End");
  expect(await heard()).toBe("Row 1, column 2, white, starts a winning move");
  await board.set({ mode: "puzzle" });
  expect(await heard()).toBe("Row 1, column 2, white");
  expect(await board.element.ariaSnapshot()).not.toMatch(/Snuke|nimber|starts a winning/);
});

test("the verdict is announced only when it changes", async ({ host, page }) => {
  const board = await host('<lightbulb-game board="100/000" show="verdict why"></lightbulb-game>');
  await board.status.evaluate((status) => {
    window.said = [];
    new MutationObserver(() => said.push(status.textContent)).observe(status, {
      subtree: true,
      characterData: true,
      childList: true,
    });
  });
  await board.grid.focus();
  for (const key of ["ArrowRight", "ArrowDown", "Control+Home", "Space"]) await page.keyboard.press(key);
  expect(await page.evaluate("said")).toEqual(["Zed (moves second) wins: no winning moves"]);
});

test("Tab reaches every control with a visible focus, and the board is one stop", async ({ app, page }) => {
  await app("#board=1111/1110");
  const controls = await page
    .locator("button, input, select, a, summary, [role=grid]")
    .filter({ visible: true })
    .count();
  const seen = [];
  for (let stop = 0; stop < controls; stop++) {
    await page.keyboard.press("Tab");
    const focused = page.locator(":focus").last();
    await expect(focused).toHaveCSS("outline-style", "solid");
    seen.push(await focused.evaluate((element) => element.role ?? element.textContent));
  }
  expect(seen.filter((name) => name === "grid")).toHaveLength(1);
  expect(seen.at(-1)).toBe("Bulb (1, 2)");
});

for (const forcedColors of ["none", "active"]) {
  test(`kinds of cell differ in greyscale, with forced colours ${forcedColors}`, async ({ host, page }) => {
    await page.emulateMedia({ forcedColors });
    const board = await host(
      '<div style="filter:grayscale(1) contrast(9)"><path-game board="#../..."></path-game><lightbulb-game board="1111/1110"></lightbulb-game></div>',
    );
    await page.locator("lightbulb-game").getByRole("grid").waitFor();
    for (const [element, cells] of [
      [
        board.element,
        [
          [0, 0],
          [0, 1],
          [1, 1],
          [1, 2],
        ],
      ],
      [
        page.locator("lightbulb-game"),
        [
          [0, 2],
          [1, 0],
          [1, 3],
        ],
      ],
    ]) {
      const pictures = new Set();
      for (const cell of cells) {
        const clip = await element.evaluate((element, cell) => element.cellRect(...cell).toJSON(), cell);
        pictures.add((await page.screenshot({ clip })).toString("base64"));
      }
      expect(pictures.size).toBe(cells.length);
    }
  });
}
