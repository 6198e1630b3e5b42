// The tools under the board, for each mode.

import { html, nothing, type TemplateResult } from "lit";
import { Position } from "../solver/position.ts";
import type { Size } from "../solver/types.ts";
import { ABOUT } from "./games/index.ts";
import { type App, freshSeed } from "./model.ts";
import { invert, resize } from "./reshape.ts";
import { field, select } from "./widgets.ts";

let density = 30;

function editTools(app: App): TemplateResult {
  const { engine, edited } = app;
  const { fixedRows, invertible, examples } = ABOUT[app.game];
  const replace = (make: () => readonly string[], { rows, cols }: Size = edited) =>
    app.work(Math.max(rows * cols, edited.rows * edited.cols), () => app.change(() => app.setBoard(make())));

  const side = (key: keyof Size, label: string) => {
    const change = (event: Event) => {
      const input = field(event);
      const size = { rows: edited.rows, cols: edited.cols, [key]: input.valueAsNumber };
      if (size[key] === app.edited[key]) return;
      if (input.validity.valid) replace(() => resize(engine.game, app.edited.toRows(), size), size);
      else {
        const tooLarge = input.validity.rangeOverflow;
        input.value = `${edited[key]}`;
        app.tell({
          tone: "bad",
          text: tooLarge ? engine.error("too-large").message : `${label} must be a whole number, 1 or more.`,
        });
      }
    };
    return html`<label>${label} <input type="number" required min="1" max=${engine.limit[key]} class=${key}
      .value=${`${edited[key]}`} @change=${change}></label>`;
  };
  const randomize = () => replace(() => Position.random(engine, app.edited, density, freshSeed()).toRows());
  const slide = (event: Event) => {
    density = field(event).valueAsNumber;
    app.redraw();
  };
  const example = (event: Event) => {
    const rows = field(event).value.split("/");
    field(event).value = "";
    replace(() => rows);
  };
  return html`
    <button @click=${() => replace(() => resize(engine.game, [], app.edited))}>Clear</button>
    ${invertible ? html`<button @click=${() => replace(() => invert(engine.game, app.edited.toRows()))}>Invert</button>` : nothing}
    <span class="row">
      <button @click=${randomize}>Random</button>
      <label><input type="range" aria-label="Density" min="0" max="100" .value=${`${density}`} @input=${slide} @change=${randomize}>
        <span class="percent" aria-hidden="true">${density}%</span></label>
    </span>
    <span class="row">${fixedRows ? nothing : side("rows", "Rows")} ${side("cols", "Columns")}</span>
    <select aria-label="Contest examples" @change=${example}>
      <option value="">Examples</option>
      ${examples.map((board, at) => html`<option value=${board}>Example ${at}</option>`)}
    </select>`;
}

export function tools(app: App): unknown {
  const { element } = app;
  const set = (values: object) => app.change(() => Object.assign(element, values));
  if (element.mode === "edit") return editTools(app);
  if (element.mode === "play") {
    return [
      select(
        "Opponent",
        { perfect: "Perfect", casual: "Casual", human: "Another person" },
        element.opponent,
        (opponent) => set({ opponent }),
      ),
      select("First move", { reader: "Mine", opponent: "Theirs" }, element.first, (first) => set({ first })),
    ];
  }
  if (element.mode !== "puzzle") return nothing;
  const levels = { 1: "Easy", 2: "Medium", 3: "Hard", mine: "My board" };
  const choose = (level: string) =>
    set(level === "mine" ? { seed: null, level: null } : { seed: freshSeed(), level });
  return html`${select("Puzzle", levels, (element.seed ?? null) === null ? "mine" : (element.level ?? 1), choose)}
    <button @click=${() => set({ seed: freshSeed() })}>New puzzle</button>`;
}
