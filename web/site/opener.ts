// Boards coming in: pasted, dropped or opened, one or many.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { BoardError } from "../solver/errors.ts";
import type { GameName } from "../solver/games.ts";
import { MAX_TEXT } from "../solver/read/read.ts";
import {
  type Batch,
  differs,
  disagrees,
  type Entry,
  parseOutputs,
  ranked,
  readBatch,
  wrongOutput,
} from "./batch.ts";
import type { App } from "./model.ts";
import { closeDialogs, dialog, dialogNamed, field, type Notice, noticeLine } from "./widgets.ts";

/** A text box with more characters than this would freeze the page. */
const MAX_EDITABLE = 500_000;
const ROWS_AT_ONCE = 50;
const CLAIMS = [
  ["expected", "In the text"],
  ["output", "Your output"],
] as const;

function textOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/** A number goes into a number field, outputs into their box, and a correction into text being mended. */
function belongsInField(target: EventTarget | undefined, text: string): boolean {
  if (target instanceof HTMLInputElement) return /^\d{1,10}$/.test(text.trim());
  if (!(target instanceof HTMLTextAreaElement) || target.readOnly) return false;
  return target.name === "outputs" || target.selectionEnd - target.selectionStart < target.value.length;
}

function remarks({ answer, expected, output }: Entry): string {
  const claims = [
    expected !== undefined && `the text says ${expected}`,
    output !== undefined && `your program says ${output}`,
  ];
  return claims.some(Boolean)
    ? ` ${answer === undefined ? "It cannot be solved" : `The answer is ${answer}`}; ${claims.filter(Boolean).join(", and ")}.`
    : "";
}

export class Opener {
  readonly #app: App;
  #text = "";
  #outputs = "";
  #batch: Batch | undefined;
  #shown = ROWS_AT_ONCE;
  #notice: Notice | undefined;

  constructor(app: App) {
    this.#app = app;
    document.addEventListener("paste", (event) => this.#pasted(event));
    document.addEventListener("dragover", (event) => event.preventDefault());
    document.addEventListener("drop", (event) => {
      if (event.target instanceof HTMLTextAreaElement && !event.dataTransfer?.files.length) return;
      event.preventDefault();
      this.#receive(event.dataTransfer);
    });
  }

  /** How many boards are in the table. */
  get count(): number {
    return this.#batch?.entries.length ?? 0;
  }

  open(notice?: Notice): void {
    this.#notice = notice;
    closeDialogs("open");
    dialogNamed("open").showModal();
    this.#app.redraw();
  }

  list(batch: Batch): void {
    this.#batch = batch;
    this.#outputs = "";
    this.#shown = ROWS_AT_ONCE;
    const wrong = batch.entries.filter(disagrees).length;
    this.open({
      text: `${batch.entries.length} boards.${wrong ? ` The text has another answer for ${wrong} of them.` : ""}`,
    });
    dialogNamed("open").querySelector<HTMLElement>("[name=outputs]")?.focus();
  }

  #pasted(event: ClipboardEvent): void {
    const [target] = event.composedPath();
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (text.length < MAX_EDITABLE && belongsInField(target, text)) return;
    event.preventDefault();
    this.#receive(event.clipboardData);
  }

  /** A spreadsheet offers its range as text and as a picture, so text comes first. */
  #receive(data: DataTransfer | null): void {
    const text = data?.getData("text/plain");
    const fragment = /^[^\s#]*(#\S*\bboard=\S+)$/.exec(text?.slice(0, 10_000).trim() ?? "")?.[1];
    if (fragment) location.hash = fragment;
    else if (data?.files.length && (!text || text.startsWith("file:") || text === data.files[0]?.name))
      this.#readFiles([...data.files]);
    else if (text) this.#read(text);
  }

  async #readFiles(files: File[]): Promise<void> {
    const bytes = files.reduce((sum, file) => sum + file.size, 0);
    // A board's characters take at most two bytes each, as UTF-16.
    if (bytes > 2 * MAX_TEXT + 2)
      return this.open({
        tone: "bad",
        text: this.#app.engine.error("too-large:text", { limit: MAX_TEXT }).message,
      });
    try {
      await this.#app.work(bytes, async () =>
        this.#read((await Promise.all(files.map(textOf))).join("\n\n---\n\n")),
      );
    } catch (error) {
      this.open({ tone: "bad", text: `The file cannot be read: ${(error as Error).message}` });
    }
  }

  #read(text: string): Promise<void> {
    const app = this.#app;
    return app.work(text.length, () => {
      this.#text = "";
      try {
        const batch = readBatch(
          [app.engine, ...Object.values(app.engines).filter((engine) => engine !== app.engine)],
          text,
        );
        if (batch.entries.length > 1) this.list(batch);
        else this.#show(batch, batch.entries[0] as Entry, "Board opened.");
      } catch (error) {
        if (!(error instanceof BoardError)) throw error;
        const editable = text.length <= MAX_EDITABLE;
        if (editable) this.#text = text;
        const tooLong = editable || error.code === "too-large" ? "" : " The text is too long to mend here.";
        this.open({ tone: "bad", text: error.message + tooLong });
      }
    });
  }

  #show({ engine }: Batch, entry: Entry, lead: string): void {
    const app = this.#app;
    closeDialogs();
    app.navigate(() => {
      app.game = engine.game.name as GameName;
      app.setBoard(entry.rows);
    });
    app.tell(
      disagrees(entry) ? { text: lead + remarks(entry), tone: "bad" } : { text: lead + remarks(entry) },
    );
  }

  #check(batch: Batch): void {
    const { entries } = batch;
    const outputs = parseOutputs(this.#outputs);
    const paired = outputs.length === entries.length;
    for (const entry of entries) entry.output = paired ? outputs[entry.number - 1] : undefined;
    // With a line too many or too few, every later output would be held against the wrong board.
    if (!paired) {
      this.open({
        tone: "bad",
        text: `There are ${entries.length} boards but ${outputs.length} output${outputs.length === 1 ? "" : "s"}. Give one output a line.`,
      });
      return;
    }
    const wrong = ranked(batch).filter(wrongOutput);
    const [smallest] = wrong;
    if (smallest)
      this.#show(
        batch,
        smallest,
        `Wrong on ${wrong.length} of ${entries.length}. The smallest is board ${smallest.number}.`,
      );
    else this.open({ text: `All ${entries.length} outputs are right.` });
  }

  #table(batch: Batch): TemplateResult {
    const claims = CLAIMS.filter(([key]) => batch.entries.some((entry) => entry[key] !== undefined));
    const row = (entry: Entry) => html`<tr class=${disagrees(entry) ? "bad" : ""}>
      <th scope="row"><button aria-label="Board ${entry.number}" @click=${() => this.#show(batch, entry, `Board ${entry.number} of ${this.count}.`)}>${entry.number}</button></th>
      <td>${entry.rows.length}×${entry.rows[0]?.length}</td><td>${entry.answer ?? "no path"}</td>
      ${claims.map(([key]) => html`<td>${entry[key]}${differs(entry[key], entry) ? " (wrong)" : ""}</td>`)}</tr>`;
    const more = () => {
      this.#shown += 4 * ROWS_AT_ONCE;
      this.#app.redraw();
    };
    return html`
      <label class="stack">Your program’s outputs, one a line
        <textarea name="outputs" rows="3" .value=${live(this.#outputs)} @input=${(event: Event) => (this.#outputs = field(event).value)}></textarea></label>
      <p><button @click=${() => this.#check(batch)}>Find the smallest wrong board</button></p>
      <table><thead><tr><th>Board</th><th>Size</th><th>Answer</th>${claims.map(([, title]) => html`<th>${title}</th>`)}</tr></thead>
        <tbody>${ranked(batch).slice(0, this.#shown).map(row)}</tbody></table>
      ${this.#shown < this.count ? html`<p><button @click=${more}>Show more</button></p>` : nothing}`;
  }

  /** Every edit redraws the page, so the table is ranked and drawn only while it can be seen. */
  render(): TemplateResult {
    const choose = (event: Event) => {
      this.#readFiles([...(field(event).files ?? [])]);
      field(event).value = "";
    };
    const busy = this.#app.notice?.tone === "busy" ? this.#app.notice : undefined;
    return dialog(
      "open",
      "Open boards",
      html`
      <label class="stack">Paste rows, a problem statement, test code or a spreadsheet range
        <textarea name="boards" rows="6" wrap="off" spellcheck="false" autofocus .value=${live(this.#text)}
          @input=${(event: Event) => (this.#text = field(event).value)}></textarea></label>
      <p class="row"><button class="primary" @click=${() => this.#read(this.#text)}>Read the text</button>
        <label>or a file <input type="file" multiple @change=${choose}></label></p>
      ${noticeLine(busy ?? this.#notice)}
      ${this.#batch && dialogNamed("open").open ? this.#table(this.#batch) : nothing}`,
    );
  }
}
