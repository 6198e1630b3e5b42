import { Board, blank, expect, test } from "./support.js";

const PATH = '<path-game board="#../..."></path-game>';

const record = (page) =>
  page.evaluate(() => {
    window.seen = [];
    for (const type of ["change", "move", "answer"])
      document.addEventListener(type, ({ detail }) => seen.push([type, detail]));
  });

test("properties, methods and events", async ({ host, page }) => {
  const board = await host(PATH);
  await record(page);
  const results = await board.element.evaluate((element) => {
    const results = [element.mode, element.analysis];
    for (const step of [
      () => element.toggle(0, 2),
      () => element.undo(),
      () => element.play({ row: 1, col: 2 }),
      () => element.undo(),
      () => element.redo(),
    ]) {
      step();
      results.push(element.board);
    }
    element.board = [".", "#"];
    results.push(element.board, element.analysis.winner);
    try {
      element.play({ row: 1, col: 0 });
    } catch (error) {
      results.push(error.code);
    }
    return results;
  });
  const analysis = { winner: "first", nimber: 2, winningMoveCount: 1 };
  expect(results).toEqual([
    "edit",
    analysis,
    "#.#/...",
    "#../...",
    "#../..#",
    "#../...",
    "#../..#",
    "./#",
    "second",
    "illegal-move",
  ]);
  const change = ["change", null];
  expect(await page.evaluate("seen")).toEqual([
    change,
    change,
    ["move", { move: { row: 1, col: 2 }, by: "reader" }],
    change,
    change,
    change,
  ]);
  await board.button("Undo").click();
  await board.is("#../..#");
});

test("attributes are live", async ({ host }) => {
  const board = await host(PATH);
  const set = (name, value) =>
    board.element.evaluate((element, pair) => element.setAttribute(...pair), [name, value]);
  await set("board", "..../....");
  await expect(board.status).toContainText("Sothe");
  await set("highlight", "0,1 1,2");
  expect(await board.drawn("highlight")).toBe(2);
  await set("mode", "view");
  await board.click(0, 0);
  await board.is("..../....");
  await set("show", "values");
  await expect(board.status).toBeEmpty();
  await board.element.evaluate((element) => element.removeAttribute("mode"));
  await board.click(0, 0);
  await board.is("#.../....");
  await board.element.evaluate((element) => element.removeAttribute("show"));
  await expect(board.status).toContainText("Snuke");
  await board.set({ theme: "dark" });
  await expect(board.element).toHaveAttribute("theme", "dark");
});

test("properties set, and methods called, before the script is ready are kept", async ({ host }) => {
  const board = await host(
    `<path-game id="a"></path-game><script>a.board = ["#.", ".."]; a.show = "verdict"</script>
    <script src="https://site.test/some/path/gridnim.js"></script><script>a.toggle(0, 1)</script>`,
    {},
    "",
  );
  await board.is("##/..");
  expect(await board.drawn("cutting")).toBe(0);
});

for (const [attributes, message] of [
  ['board="#…/..."', "joined three dots"],
  ['board="#./..."', "Row 1 has 3 cells"],
  ['board="<b>/..."', "is “<”"],
  ["", "needs a board attribute"],
  ['board="./." mode="<i>plya"', "“<i>plya” does not suit the mode attribute"],
  ['board="./." show="verdict all"', "“all”"],
  ['board="./." highlight="0,1"', "highlight attribute"],
]) {
  test(`a mistake (${message}) replaces only its own board, until it is mended`, async ({ host, page }) => {
    const board = await host(`<path-game ${attributes}></path-game>${PATH}`);
    await expect(board.status).toContainText(message);
    await expect(board.grid).toHaveCount(0);
    expect(await board.get("analysis")).toBeNull();
    await expect(page.getByRole("status").nth(1)).toContainText("Snuke");
    await board.set({ board: "./.", mode: "edit", show: null, highlight: null });
    await expect(board.grid).toBeVisible();
  });
}

test("all wording can be replaced, errors too", async ({ host, page }) => {
  await host(`${PATH}<path-game board="#./..."></path-game>`);
  await page.evaluate(() => {
    customElements.get("path-game").words = {
      firstWins: "{first} gewinnt: {count} {count|Zug|Züge}",
      "path.first": "<b>Anna</b>",
      ragged: ({ row }) => `Zeile ${row} passt nicht`,
    };
  });
  await expect(page.getByRole("status")).toHaveText(["<b>Anna</b> gewinnt: 1 Zug", "Zeile 1 passt nicht"]);

  await page.evaluate(() => {
    const Element = customElements.get("path-game");
    Element.words = Object.fromEntries(Object.keys(Element.words).map((key) => [key, "§"]));
  });
  const board = new Board(page);
  for (const mode of ["edit", "play", "puzzle"]) {
    await board.set({ mode, show: "verdict moves values why history" });
    await board.hover(0, 1);
    const text = await board.element.evaluate(
      ({ shadowRoot }) =>
        shadowRoot.textContent +
        [...shadowRoot.querySelectorAll("[aria-label]")].map((node) => node.ariaLabel),
    );
    expect(text.replace("Snuke", "")).not.toMatch(/[a-z]/i);
  }
});

test("the page's font, colour scheme, custom properties and parts all reach the board", async ({
  host,
  page,
}) => {
  const board = await host(
    `<style>main { font-family: cursive } ::part(status) { letter-spacing: 3px }</style>${PATH}`,
  );
  const cell = board.element.locator("path.off");
  await expect(board.status).toHaveCSS("font-family", "cursive");
  await expect(board.status).toHaveCSS("letter-spacing", "3px");
  await expect(cell).toHaveCSS("fill", "rgb(255, 255, 255)");
  await page.addStyleTag({ content: "html { color-scheme: dark }" });
  await expect(cell).not.toHaveCSS("fill", "rgb(255, 255, 255)");
  await board.set({ theme: "light" });
  await expect(cell).toHaveCSS("fill", "rgb(255, 255, 255)");
  await page.addStyleTag({
    content:
      "path-game { --gridnim-white: red; --gridnim-cell-size: 2rem; margin: 0 } ::part(board) { margin: 0 }",
  });
  await expect(cell).toHaveCSS("fill", "rgb(255, 0, 0)");
  await expect.poll(() => board.element.evaluate((element) => element.cellRect(0, 0).width)).toBe(32);
});

test("marks keep to their cells through a resize, with strokes in CSS pixels", async ({ host, page }) => {
  const board = await host('<lightbulb-game board="000000000000/000000000100"></lightbulb-game>');
  for (const width of [1280, 320]) {
    await page.setViewportSize({ width, height: 600 });
    await expect.poll(async () => (await board.grid.evaluate((grid) => grid.scrollWidth)) < width).toBe(true);
    const ring = await board.element.locator("path.win").boundingBox();
    const [x, y] = await board.centre(1, 9);
    expect(Math.hypot(ring.x + ring.width / 2 - x, ring.y + ring.height / 2 - y)).toBeLessThan(1);
    const stroke = await board.element
      .locator("path.win")
      .evaluate((path) => Number.parseFloat(getComputedStyle(path).strokeWidth) * path.getScreenCTM().a);
    expect(stroke).toBeGreaterThanOrEqual(1);
  }
});

test("a printed board is whole, and drawn without backgrounds", async ({ host, page }) => {
  const board = await host(`<path-game board="${blank(2, 400, ".")}"></path-game>`);
  expect(await board.drawn("off")).toBeLessThan(800);
  await page.emulateMedia({ media: "print" });
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  expect(await board.drawn("off")).toBe(800);
  await expect(board.button("Undo")).toBeHidden();
});

test("a moved board fits its new place before the next frame", async ({ host }) => {
  const board = await host(`${PATH}<div id="small" style="--gridnim-cell-size: 30px"></div>`);
  const width = await board.element.evaluate(async (element) => {
    document.getElementById("small").append(element);
    await new Promise(requestAnimationFrame);
    return element.cellRect(0, 0).width;
  });
  expect(width).toBe(30);
});
