// Boards going out: links, snippets, pictures and text.

import { html, nothing, type TemplateResult } from "lit";
import type { GameElement } from "../board/element.ts";
import { parseOptions } from "../board/options.ts";
import type { Position } from "../solver/position.ts";
import { applyLink, attributesOf, codeOf, createBoard, fitsInLink } from "./boards.ts";
import { FORMATS } from "./formats.ts";
import { ABOUT } from "./games/index.ts";
import { formatLink } from "./link.ts";
import type { App } from "./model.ts";
import { toPng, toSvg } from "./picture.ts";
import {
  dialog,
  dialogNamed,
  download,
  features,
  field,
  type Notice,
  noticeLine,
  select,
} from "./widgets.ts";

/** An element's HTML, with the browser doing the escaping. */
function markup(name: string, attributes: Record<string, string>): string {
  const element = document.implementation.createHTMLDocument().createElement(name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  return element.outerHTML;
}

const beside = (file: string): string => new URL(file, location.href).href;

export class Share {
  readonly #app: App;
  #position: Position | undefined;
  /** Missing for a board that is too large for a link. */
  #preview: GameElement | undefined;
  #notice: Notice | undefined;
  readonly #resized = new ResizeObserver(() => this.#app.redraw());

  constructor(app: App) {
    this.#app = app;
  }

  open(): void {
    const { session, element, game } = this.#app;
    const position = session.puzzle?.start ?? session.editor.position;
    this.#position = position;
    this.#notice = this.#preview = undefined;
    if (fitsInLink(position)) {
      // The board of a generated puzzle goes in as it is, in place of its seed.
      const { seed: _seed, level: _level, ...attributes } = attributesOf(element);
      this.#preview = createBoard(game);
      applyLink(this.#preview, { game, attributes, rows: position.toRows() });
      this.#preview.addEventListener("change", () => this.#app.redraw());
      this.#resized.observe(this.#preview);
    }
    this.#app.redraw();
    dialogNamed("share").showModal();
  }

  #close(): void {
    if (dialogNamed("share").open) return;
    this.#resized.disconnect();
    this.#position = this.#preview = undefined;
    this.#app.redraw();
  }

  async #copy(what: string, text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.#notice = { text: `${what} copied.` };
    } catch {
      this.#notice = {
        text: "This browser does not let the page copy. Select the text, or download the file.",
        tone: "bad",
      };
    }
    this.#app.redraw();
  }

  #linked(preview: GameElement, position: Position): TemplateResult {
    const { game, redraw } = this.#app;
    const set = (values: object) => {
      Object.assign(preview, values);
      redraw();
    };
    const attributes = { ...attributesOf(preview), show: [...parseOptions(preview).show].join(" ") };
    const hash = formatLink(game, attributes, codeOf(position));
    const frame = {
      src: beside("embed.html") + hash,
      title: `${ABOUT[game].title} board`,
      width: "100%",
      height: `${preview.offsetHeight + 40}`,
      frameborder: "0",
    };
    const outputs = {
      Link: location.href.split("#")[0] + hash,
      Element: `${markup("script", { src: beside("gridnim.js") })}\n${markup(preview.localName, { board: position.toRows().join("/"), ...attributes })}`,
      Iframe: markup("iframe", frame),
    };
    const output = ([name, text]: [string, string]) => html`<div class="output">
      <label class="stack">${name} <textarea readonly rows="3" .value=${text} @focus=${(event: Event) => field(event).select()}></textarea></label>
      <button aria-label="Copy ${name.toLowerCase()}" @click=${() => this.#copy(name, text)}>Copy</button></div>`;
    const local =
      location.protocol === "file:" || /^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);
    return html`
      <div class="row">
        ${select("Mode", { edit: "Edit", play: "Play", puzzle: "Puzzle", view: "Figure" }, preview.mode, (mode) => set({ mode, show: null }))}
        ${features(preview, (show) => set({ show }))}
      </div>
      <div class="preview">${preview}</div>
      ${Object.entries(outputs).map(output)}
      ${local ? html`<p class="small">These addresses work on this computer only. Publish the site’s folder to share them with others.</p>` : nothing}`;
  }

  #body(shared: Position): TemplateResult {
    const app = this.#app;
    const preview = this.#preview;
    const position = preview?.session?.editor.position ?? shared;
    const work = (job: () => void | Promise<void>) => () => app.work(position.rows * position.cols, job);
    const picture = (type: string, make: typeof toSvg) =>
      preview
        ? html`<button @click=${() => app.work(position.rows * position.cols * 100, async () => download(`${app.game}.${type.toLowerCase()}`, await make(preview)))}>${type}</button>`
        : nothing;
    return html`
      ${preview ? this.#linked(preview, position) : html`<p>This board is too large for a link. Share it as a file, which opens here when it is dropped on the page.</p>`}
      <div class="row spread">
        <span class="row" role="group" aria-label="Copy as">Copy as
          ${Object.entries(FORMATS).map(([name, write]) => html`<button @click=${work(() => this.#copy(name, write(position.toRows())))}>${name}</button>`)}</span>
        <span class="row" role="group" aria-label="Download">Download
          <button @click=${work(() => download(`${app.game}.txt`, FORMATS.Rows(position.toRows())))}>Text file</button>
          ${picture("SVG", toSvg)} ${picture("PNG", toPng)}</span>
      </div>
      ${noticeLine(app.notice?.tone === "busy" ? app.notice : this.#notice)}`;
  }

  render(): TemplateResult {
    return dialog("share", "Share", this.#position && this.#body(this.#position), () => this.#close());
  }
}
