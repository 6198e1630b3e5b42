import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { Board } from "../browser/support.js";
import { SITES, SLIDES } from "./sites.js";
import { project, visit } from "./support.js";

const folderFor = (name) => join(import.meta.dirname, "build", name.replace(/\W/g, ""));

async function clickAndType(page, board) {
  await board.ready();
  await board.click(1, 2);
  await expect(board.status).toContainText("Sothe");
  const place = () => page.evaluate(() => [location.href, scrollY]);
  const before = await place();
  for (const key of ["Space", "ArrowLeft", "ArrowRight", "ArrowDown", "ArrowUp", "Enter"])
    await page.keyboard.press(key);
  await board.is("#.#/...");
  expect(await place()).toEqual(before);
}

async function readable(page, picture) {
  await page.mouse.move(0, 0);
  await expect(async () =>
    expect((await new AxeBuilder({ page }).include("path-game").analyze()).violations).toEqual([]),
  ).toPass({ timeout: 10_000 });
  await page.screenshot({ path: picture });
}

for (const [name, { files, build, darken, instant }] of Object.entries(SITES)) {
  test(name, async ({ page }) => {
    const folder = folderFor(name);
    const run = project(folder, files);
    if (build) run(...build);
    // Material navigates instantly only to addresses in its site map, which was built without the port.
    await page.route("**/sitemap.xml", async (route) => {
      const map = await (await route.fetch()).text();
      await route.fulfill({ body: map.replaceAll("http://127.0.0.1", new URL(page.url()).origin) });
    });

    const faults = await visit(page, join(folder, "out"), async () => {
      const board = new Board(page);
      await clickAndType(page, board);
      await expect(page.getByText("After the board")).toBeVisible();
      await readable(page, join(folder, "light.png"));
      if (darken) {
        const cell = board.element.locator("path.off");
        await expect(cell).toHaveCSS("fill", "rgb(255, 255, 255)");
        await darken(page);
        await expect(cell).not.toHaveCSS("fill", "rgb(255, 255, 255)");
        await readable(page, join(folder, "dark.png"));
      }

      await page.evaluate("window.stayed = true");
      await page.getByRole("link", { name: "Onwards" }).first().click();
      await expect(page.getByRole("heading", { name: "Elsewhere" })).toBeVisible();
      expect(await page.evaluate("window.stayed")).toBe(instant);
      await page.goBack();
      await board.ready();
      await board.set({ board: "#../..." });
      await clickAndType(page, board);
    });
    expect(faults).toEqual([]);
  });
}

test("reveal.js", async ({ page }) => {
  const folder = folderFor("reveal.js");
  project(folder, SLIDES);
  await page.setViewportSize({ width: 900, height: 500 });
  const faults = await visit(page, folder, async () => {
    const board = new Board(page);
    const slide = () => page.evaluate("Reveal.getIndices().h");
    await page.locator(".reveal.ready").waitFor();
    for (let step = 0; step < 4; step++) await page.keyboard.press("ArrowRight");
    expect(await page.evaluate("Reveal.getScale()")).toBeLessThan(0.9);
    await expect
      .poll(() => board.element.evaluate((element) => element.cellRect(0, 0).width))
      .toBeGreaterThan(45);
    await clickAndType(page, board);
    expect(await slide()).toBe(4);
    await readable(page, join(folder, "dark.png"));
    await page.keyboard.press("n");
    expect(await slide()).toBe(5);
    await page.keyboard.press("p");
    await board.set({ board: "#../..." });
    await clickAndType(page, board);
  });
  expect(faults).toEqual([]);
});
