import * as rules from "../solver/rules.js";
import { Board, expect, SITE, test } from "./support.js";

for (const [game, start] of [
  ["lightbulb", "1010/0100/0011"],
  ["path", "...#..../........"],
]) {
  test(`${game}: best play beats the perfect opponent`, async ({ host }) => {
    const board = await host(`<${game}-game board="${start}" mode="play"></${game}-game>`);
    expect(await board.drawn("win")).toBe(0);
    while (!(await board.status.textContent()).includes("Game over")) {
      await board.move(rules.winningMoves(await board.get("board"))[0]);
      await expect(board.status).toHaveText(/\(you\) (to move|wins)/);
    }
    await expect(board.status).toContainText("(you) wins");
    await expect(board.element.getByText("threw")).toHaveCount(0);
    await board.button("Rematch").click();
    await board.is(start);
  });

  test(`${game}: the perfect opponent starts, and wins`, async ({ host }) => {
    const board = await host(`<${game}-game board="${start}" mode="play" first="opponent"></${game}-game>`);
    for (;;) {
      await expect(board.status).toHaveText(/\(you\) to move|Game over/);
      if ((await board.status.textContent()).includes("Game over")) break;
      const position = await board.get("board");
      expect(rules.nimber(position)).toBe(0);
      await board.move([...rules.moves(position)].at(-1));
    }
    await expect(board.status).toContainText("(computer) wins");
  });

  test(`${game}: a generated puzzle can be failed, retried and solved`, async ({ host, page }) => {
    const board = await host(`<${game}-game mode="puzzle" seed="5" level="1"></${game}-game>
      <script>score = []; addEventListener("answer", (event) => score.push(event.detail.correct))</script>`);
    const position = await board.get("board");
    const safe = (move) => rules.connected(rules.after(position, move));
    const wrong = [...rules.moves(position)].find(
      (move) => safe(move) && rules.nimber(rules.after(position, move)) > 0,
    );
    await board.button("No move wins").click();
    await expect(board.status).toContainText("there is a winning move");
    await board.move(wrong);
    const [{ row, col }] = rules.winningMoves(rules.after(position, wrong));
    await expect(board.status).toContainText(`loses to (${row}, ${col})`);
    await board.button("Try again").click();
    await board.move(rules.winningMoves(position).at(-1));
    await expect(board.status).toContainText("Right");
    expect(await page.evaluate("score")).toEqual([false, false, true]);
  });
}

test("a Lightbulb move by keyboard can be cancelled halfway", async ({ host, page }) => {
  const board = await host('<lightbulb-game board="100/010" mode="play" opponent="human"></lightbulb-game>');
  await board.grid.press("Enter");
  expect(await board.drawn("partner")).toBe(3);
  await page.keyboard.press("Escape");
  expect(await board.drawn("partner")).toBe(0);
  for (const key of ["Enter", "End", "Enter"]) await page.keyboard.press(key);
  await board.is("001/010");
  await expect(board.status).toHaveText("Zed to move.");
});

test("the move list jumps, reviews the game at its end, and Edit restores the start", async ({
  app,
  page,
}) => {
  const board = await app("#board=%23../...&mode=play&opponent=human");
  await board.click(0, 1);
  await expect(page.getByText("threw")).toHaveCount(0);
  await board.click(1, 2);
  await expect(board.status).toHaveText("Game over: Snuke wins. Sothe cut the path.");
  await expect(page.getByText("threw")).toHaveText([
    "threw the win away; (1, 2) wins",
    "threw the win away; (0, 2) wins",
  ]);
  await board.button("1. Snuke (0, 1)").click();
  await board.is("##./...");
  await board.button("Redo").click();
  await board.is("##./..#");
  await page.getByRole("button", { name: "Edit" }).click();
  await board.is("#../...");
});

test("undo takes back the computer's reply too, and a reload keeps the game", async ({ app, page }) => {
  const board = await app("#board=......../........&mode=play&opponent=casual");
  await board.click(0, 0);
  await expect(board.status).toContainText("Sothe played");
  const played = await board.get("board");
  await board.button("Undo").click();
  await board.is("......../........");
  await board.button("Redo").click();
  await page.reload();
  await board.is(played);
});

test("hints come in steps", async ({ host }) => {
  const board = await host('<path-game board="#../..." mode="puzzle"></path-game>');
  for (const hint of ["The nimber is 2.", "Gap 1–2 has a winning move.", "Play (1, 2)."]) {
    await expect(board.element.getByText(hint)).toHaveCount(0);
    await board.button("Hint").click();
    await expect(board.element.getByText(hint)).toBeVisible();
  }
});

test("a lost puzzle is solved by saying so", async ({ host }) => {
  const board = await host('<lightbulb-game board="10/01" mode="puzzle"></lightbulb-game>');
  await board.button("No move wins").click();
  await expect(board.status).toHaveText("Right: every move loses.");
});

test("a puzzle's address opens the same puzzle, and Edit still has the reader's board", async ({
  app,
  page,
  context,
}) => {
  const board = await app("#board=101");
  await page.getByRole("button", { name: "Puzzle" }).click();
  await page.getByRole("combobox", { name: "Puzzle" }).selectOption("Hard");
  await expect(page).toHaveURL(/level=3/);
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.getByText("Find a winning move")).toBeVisible();
  await new Board(other).is(await board.get("board"));
  await page.getByRole("button", { name: "Edit" }).click();
  await board.is("101");
});

test("why: the ledger and the board point at each other", async ({ host }) => {
  const board = await host('<lightbulb-game board="110/001" show="values why"></lightbulb-game>');
  await expect(board.element.getByRole("row", { name: "XOR" })).toHaveText("XOR: the nimber4100");
  await board.hover(0, 0);
  await expect(board.button("Bulb (0, 0)")).toHaveAttribute("aria-current", "true");
  await expect(
    board.element.getByText("Bulb (0, 0) can move to 0–3. The least value missing, the mex, is 4."),
  ).toBeVisible();
  await board.button("Bulb (0, 1)").hover();
  expect(await board.drawn("selected")).toBe(1);
  await expect(board.element.getByText("Bulb (0, 1) can move to 0, 2.")).toBeVisible();

  await board.button("Inspect").click();
  await board.click(0, 0);
  await board.hover(0, 2);
  await expect(
    board.element.getByText("(0, 0) → (0, 2) takes the nimber from 4 to 2, and loses to (0, 2) alone."),
  ).toBeVisible();
  await board.is("110/001");
});

test("why: a lost position says so, and a large ledger stays short", async ({ host }) => {
  const board = await host(
    `<path-game board="${"#.".repeat(400)}#/${".".repeat(801)}" mode="view" show="why"></path-game>`,
  );
  await expect(board.element.getByText("every move loses")).toBeVisible();
  await expect(board.element.locator("tbody tr")).toHaveText(["400 others; equal values cancel00"]);
  await board.hover(0, 1);
  await expect(
    board.element.getByText("(0, 1) takes the nimber from 0 to 1, and loses to (0, 3)."),
  ).toBeVisible();
});

for (const lesson of ["lightbulb", "path"]) {
  test(`the ${lesson} lesson's claims hold`, async ({ page }) => {
    await page.goto(`${SITE}${lesson}.html`);
    const elements = await page.locator(`${lesson}-game`).all();
    expect(elements).toHaveLength(await page.getByRole("heading", { level: 2 }).count());
    for (const element of elements) {
      const board = await new Board(page, element).ready();
      const { nimber, winningMoveCount } = await board.get("analysis");
      const values = (await element.locator("text.value, text.faint").allTextContents()).join(" ");
      const facts = {
        nimber: `${nimber}`,
        wins: `${winningMoveCount}`,
        values,
        moves: `${[...rules.moves(await board.get("board"))].length}`,
      };
      const claims = await element.evaluate((element) => ({ ...element.dataset }));
      expect(claims).not.toEqual({});
      expect(facts).toMatchObject(claims);
    }
  });
}

test("why: a pinned pair stays explained under the pointer", async ({ host }) => {
  const board = await host('<lightbulb-game board="1111/1110" mode="view" show="why"></lightbulb-game>');
  await board.move({ row: 0, col: 1, toggle: { row: 1, col: 1 } });
  await expect(board.element.getByText("(0, 1) → (1, 1) takes the nimber")).toBeVisible();
});

test("changing who began in mid-game swaps sides, and a reload keeps undone moves", async ({ app, page }) => {
  const board = await app("#board=......../........&mode=play&opponent=human");
  await board.click(0, 0);
  await board.click(0, 4);
  await page.getByRole("combobox", { name: "First move" }).selectOption("Theirs");
  await board.button("Undo").click();
  await page.reload();
  await board.is("#......./........");
  await board.button("Redo").click();
  await board.is("#...#.../........");
});

test("why: pointing at a ringed bulb explains its winning move", async ({ host }) => {
  const board = await host('<lightbulb-game board="1111/1110" show="moves why"></lightbulb-game>');
  await board.hover(0, 0);
  await expect(
    board.element.getByText("(0, 0) → (0, 3) takes the nimber from 1 to 0, and wins."),
  ).toBeVisible();
});
