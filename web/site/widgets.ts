// Small pieces of interface that the app's panels share.

import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { GameElement } from "../board/element.ts";
import { parseOptions } from "../board/options.ts";
import type { Feature } from "../board/view.ts";

export interface Notice {
  text: string;
  /** A stale notice is hidden but keeps its room, so that the board stays under the pointer. */
  tone?: "bad" | "busy" | "stale";
}

export const field = (event: Event): HTMLInputElement => event.target as HTMLInputElement;

export function select(
  label: string,
  choices: Record<string, string>,
  value: unknown,
  choose: (value: string) => void,
): TemplateResult {
  const option = ([key, text]: [string, string]) =>
    html`<option value=${key} .selected=${live(key === `${value}`)}>${text}</option>`;
  return html`<label>${label} <select @change=${(event: Event) => choose(field(event).value)}>${Object.entries(choices).map(option)}</select></label>`;
}

const FEATURE_NAMES: Record<Feature, string> = {
  verdict: "Verdict",
  moves: "Winning moves",
  values: "Values",
  why: "Why",
  history: "Move list",
};

/** Check boxes for an element's `show`. */
export function features(element: GameElement, set: (show: string) => void): TemplateResult {
  const { show, mode } = parseOptions(element);
  const all = Object.keys(FEATURE_NAMES) as Feature[];
  const box = (feature: Feature) => {
    const change = () => set(all.filter((other) => show.has(other) !== (other === feature)).join(" "));
    return html`<label><input type="checkbox" .checked=${live(show.has(feature))} @change=${change}> ${FEATURE_NAMES[feature]}</label>`;
  };
  return html`<div class="row features" role="group" aria-label="Show">${all.filter((feature) => feature !== "history" || mode === "play").map(box)}</div>`;
}

export const noticeLine = (notice?: Notice): TemplateResult =>
  html`<p class="notice ${notice?.tone ?? ""}" aria-live="polite">${notice?.text}</p>`;

export const dialogNamed = (id: string): HTMLDialogElement =>
  document.getElementById(id) as HTMLDialogElement;

export function closeDialogs(except?: string): void {
  for (const open of document.querySelectorAll("dialog")) if (open.id !== except) open.close();
}

export const dialog = (id: string, title: string, body: unknown, onClose?: () => void): TemplateResult =>
  html`<dialog id=${id} aria-labelledby="${id}-title" closedby="any" @close=${onClose}>
    <form method="dialog" class="head"><h2 id="${id}-title">${title}</h2><button>Close</button></form>
    ${body}
  </dialog>`;

export function download(name: string, content: Blob | string): void {
  const href = URL.createObjectURL(
    typeof content === "string" ? new Blob([content], { type: "text/plain" }) : content,
  );
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
