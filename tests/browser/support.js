import { existsSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";

export { expect };

export const DIST = join(import.meta.dirname, "../../dist");
/** Requests never leave the browser: `test` answers them all from dist/site. */
export const SITE = "https://site.test/some/path/";
export const SCRIPT = `<script src="${SITE}gridnim.js"></script>`;

/** One board on a page, driven as a person would. */
export class Board {
  constructor(page, element = page.locator("lightbulb-game, path-game").first()) {
    this.page = page;
    this.element = element;
    this.status = element.getByRole("status");
    this.grid = element.getByRole("grid");
  }

  async ready() {
    await this.element.evaluate(async (element) => {
      await customElements.whenDefined(element.localName);
      await element.ready;
    });
    return this;
  }

  get(name) {
    return this.element.evaluate((element, name) => element[name], name);
  }

  set(values) {
    return this.element.evaluate((element, values) => void Object.assign(element, values), values);
  }

  button(name) {
    return this.element.getByRole("button", { name, exact: true });
  }

  async centre(row, col) {
    await this.grid.scrollIntoViewIfNeeded();
    const cell = await this.element.evaluate(
      (element, [r, c]) => element.cellRect(r, c).toJSON(),
      [row, col],
    );
    return [cell.x + cell.width / 2, cell.y + cell.height / 2];
  }

  async click(row, col) {
    await this.page.mouse.click(...(await this.centre(row, col)));
  }

  async hover(row, col) {
    await this.page.mouse.move(...(await this.centre(row, col)));
  }

  /** Makes a move with the mouse. */
  async move({ row, col, toggle }) {
    await this.click(row, col);
    if (toggle) await this.click(toggle.row, toggle.col);
    else if ((await this.get("localName")) === "lightbulb-game") await this.button("Toggle nothing").click();
  }

  is(board) {
    return expect.poll(() => this.get("board")).toBe(board);
  }

  /** How many shapes of a kind are drawn. Each starts with an absolute move. */
  drawn(kind) {
    return this.element.evaluate(
      (element, kind) =>
        [...element.shadowRoot.querySelectorAll(`path.${kind}`)]
          .map((path) => path.getAttribute("d"))
          .join("")
          .split("M").length - 1,
      kind,
    );
  }
}

export const test = base.extend({
  /** Uncaught errors, and failed or foreign requests, fail any test. */
  context: async ({ context }, use) => {
    const faults = [];
    context.on("weberror", (fault) => faults.push(fault.error().stack));
    await context.route(/^https?:/, (route) => {
      const url = route.request().url();
      const path = join(DIST, "site", url.slice(SITE.length) || "index.html");
      if (url.startsWith(SITE) && existsSync(path)) return route.fulfill({ path });
      faults.push(`Unexpected request: ${url}`);
      return route.abort();
    });
    await use(context);
    expect(faults).toEqual([]);
  },

  /** Opens the app at a fragment. */
  app: async ({ page }, use) => {
    await use(async (fragment = "") => {
      await page.goto(SITE + fragment);
      await page.getByRole("heading", { name: "Gridnim" }).waitFor();
      return new Board(page, page.locator("main").locator("lightbulb-game, path-game"));
    });
  },

  /** Opens somebody else's page, on another origin, that loads the embed script. */
  host: async ({ page }, use) => {
    await use(async (body, headers = {}, script = SCRIPT) => {
      await page.route("https://host.test/", (route) =>
        route.fulfill({
          headers: { "content-type": "text/html; charset=utf-8", ...headers },
          body: `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Host</title>${script}<main>${body}</main>`,
        }),
      );
      await page.goto("https://host.test/");
      return body.includes("-game") ? new Board(page).ready() : undefined;
    });
  },
});

/** Pastes through the real clipboard. */
export async function paste(page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("Control+v");
}

export const blank = (rows, cols, cell = "0") => Array(rows).fill(cell.repeat(cols)).join("/");
