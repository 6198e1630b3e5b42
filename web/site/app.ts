// index.html: the page around the boards.

import { html, nothing, render, type TemplateResult } from "lit";
import { historyStep } from "../board/input.ts";
import { type Engine, loadEngine } from "../solver/engine.ts";
import type { GameName } from "../solver/games.ts";
import { ABOUT } from "./games/index.ts";
import { generator } from "./generator.ts";
import { App } from "./model.ts";
import { Opener } from "./opener.ts";
import { Share } from "./share.ts";
import { tools } from "./tools.ts";
import { dialogNamed, features, noticeLine } from "./widgets.ts";

const MODES = { edit: "Edit", play: "Play", puzzle: "Puzzle" } as const;

/** Under the board, as on a phone, the rules start folded so that the explanation is within sight. */
const BESIDE = matchMedia("(width >= 58rem)").matches;

const tab = (label: string, current: boolean, choose: () => void): TemplateResult =>
  html`<button aria-pressed=${current} @click=${choose}>${label}</button>`;

function header(app: App, opener: Opener, share: Share): TemplateResult {
  const setMode = (mode: keyof typeof MODES) =>
    app.navigate(() => mode === app.element.mode || app.setMode(mode));
  return html`<header>
    <h1>Gridnim</h1>
    <div class="tabs games" role="group" aria-label="Game">
      ${Object.values(ABOUT).map(({ name, title }) => tab(title, name === app.game, () => app.navigate(() => (app.game = name))))}
    </div>
    <div class="tabs" role="group" aria-label="Mode">
      ${Object.entries(MODES).map(([mode, label]) => tab(label, mode === app.element.mode, () => setMode(mode as keyof typeof MODES)))}
    </div>
    <div class="row actions">
      <button @click=${() => opener.open()}>${opener.count ? `Open (${opener.count})` : "Open"}</button>
      <button @click=${() => dialogNamed("tests").showModal()}>Test set</button>
      <button class="primary" @click=${() => share.open()}>Share</button>
    </div>
  </header>`;
}

/** What the app puts in an element's slots. */
function slotted(app: App): TemplateResult {
  const { invitation, rules, name, title } = ABOUT[app.game];
  return html`<div slot="tools" class="tools">${tools(app)}</div>
    <div slot="aside" class="aside">
      ${app.element.mode === "edit" ? html`<p class="invitation">${invitation}</p>` : nothing}
      <details ?open=${BESIDE}><summary>Rules</summary><p>${rules}</p></details>
      <p><a href="${name}.html">Learn how ${title} is solved</a></p>
      ${features(app.element, (show) => app.change((element) => (element.show = show)))}
    </div>`;
}

function page(app: App, opener: Opener, share: Share): TemplateResult {
  const broken = html`<div class="broken"><p role="alert">${app.brokenLink}</p>
    <button @click=${() => app.navigate(() => {})}>Go on without it</button></div>`;
  return html`${header(app, opener, share)}
    <main>${noticeLine(app.notice)}${app.brokenLink ? broken : app.element}</main>
    <footer>Paste or drop a board anywhere on this page. ${app.brokenLink ? nothing : `The game is from ${ABOUT[app.game].credit}.`}</footer>
    ${opener.render()}${generator(app, opener)}${share.render()}`;
}

async function start(root: HTMLElement): Promise<void> {
  const loading = Object.values(ABOUT).map(async ({ name }) => [name, await loadEngine(name)]);
  const engines: Record<GameName, Engine> = Object.fromEntries(await Promise.all(loading));
  const app = new App(engines, () => {
    render(slotted(app), app.element);
    render(page(app, opener, share), root);
  });
  const opener = new Opener(app);
  const share = new Share(app);
  // An element gets ready only once it is on the page.
  const boards = Object.values(app.boards);
  root.replaceChildren(...boards);
  await Promise.all(boards.map((board) => board.ready));
  if (boards.some((board) => !board.session)) throw new Error("The boards cannot start.");
  root.replaceChildren();
  app.resume();

  // Undo works wherever the focus is, except in text that has its own.
  document.addEventListener("keydown", (event) => {
    const step = historyStep(event);
    if (step && !app.brokenLink && !(event.target as Element).closest("dialog, input[type=number]"))
      app.element[step]();
  });
}

const root = document.getElementById("app") as HTMLElement;
const excuse = document.getElementById("unsupported") as HTMLElement;
excuse.remove();
start(root).catch((error) => {
  root.replaceChildren(excuse);
  console.error(error);
});
