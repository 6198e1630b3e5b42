import { expect, test } from "./support.js";

test.use({ hasTouch: true, isMobile: true, viewport: { width: 375, height: 667 } });

const PAGE =
  '<div style="height:250px"></div><lightbulb-game board="0000/0000"></lightbulb-game><div style="height:2000px"></div>';

/** Sends each list of fingers in turn, as the browser gets them from a screen, then lifts them all. */
async function gesture(page, ...steps) {
  const devtools = await page.context().newCDPSession(page);
  let fingers = 0;
  for (const step of [...steps, []]) {
    const type = step.length > fingers ? "touchStart" : step.length > 0 ? "touchMove" : "touchEnd";
    await devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: step.map(([x, y], id) => ({ x, y, id })),
    });
    fingers = step.length;
  }
}

test("a tap edits", async ({ host, page }) => {
  const board = await host(PAGE);
  await gesture(page, [await board.centre(1, 2)]);
  await board.is("0000/0010");
});

test("a swipe scrolls the page and edits nothing", async ({ host, page }) => {
  const board = await host(PAGE);
  const [x, y] = await board.centre(1, 2);
  await gesture(page, ...[0, 20, 60, 120, 180].map((lift) => [[x, y - lift]]));
  await expect.poll(() => page.evaluate("scrollY")).toBeGreaterThan(50);
  await board.is("0000/0000");
});

test("a second finger cancels the first", async ({ host, page }) => {
  const board = await host(PAGE);
  const [a, b] = [await board.centre(0, 0), await board.centre(1, 3)];
  await gesture(page, [a], [a, b]);
  await gesture(page, [a], [a, [300, 30]]);
  await gesture(page, [await board.centre(0, 1)]);
  await board.is("0100/0000");
});

test("a move in two taps", async ({ host, page }) => {
  const board = await host('<lightbulb-game board="1001" mode="puzzle"></lightbulb-game>');
  await gesture(page, [await board.centre(0, 0)]);
  await gesture(page, [await board.centre(0, 3)]);
  await expect(board.status).toContainText("Right");
});
