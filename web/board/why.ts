// The explanation: a ledger of values in binary, where one value comes from, and what one move does.

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Part } from "../solver/types.ts";
import type { Outcome } from "../state/outcome.ts";
import { sameCell } from "../state/session.ts";
import { link } from "./lists.ts";
import { nameMove, namePart, type Scene } from "./scene.ts";

const LEDGER_ROWS = 8;
const RUNS = 8;

function origin({ position, say }: Scene, part: Part): string {
  const runs = position.reachableValues(part, RUNS + 1);
  const values = runs
    .map(([first, last], at) =>
      at === RUNS ? "…" : first === last ? first : `${first}${last > first + 1 ? "–" : ", "}${last}`,
    )
    .join(", ");
  return say(values ? "mex" : "stuck", { part: namePart(say, part), values, value: part.value });
}

function consequence({ position, say }: Scene, { move, after, result, reply }: Outcome): string {
  return say(({ wins: "moveWins", loses: "moveLoses", cuts: "moveCuts" } as const)[result], {
    move: nameMove(say, move),
    before: position.nimber,
    after: after.nimber,
    reply: reply && nameMove(say, reply),
  });
}

function ledger(scene: Scene): TemplateResult {
  const { position, part: selected, say } = scene;
  const { parts, total } = position.ledger(LEDGER_ROWS);
  const others = total - parts.length;
  const rest = parts.reduce((sum, part) => sum ^ part.value, position.nimber);
  const width = Math.max(1, rest, position.nimber, ...parts.map((part) => part.value)).toString(2).length;
  const row = (label: unknown, value: number) =>
    html`<tr><th scope="row">${label}</th><td>${value}</td><td>${value.toString(2).padStart(width, "0")}</td></tr>`;
  // In a shortened ledger a row stands for every part of its value.
  const current = (part: Part) => (others ? part.value === selected?.value : sameCell(part, selected));
  return html`<table>
    <thead><tr><th>${say("partColumn")}</th><th>${say("valueColumn")}</th><th>${say("binaryColumn")}</th></tr></thead>
    <tbody>
      ${parts.map((part) => row(link(scene, { row: part.row, col: part.col }, namePart(say, part), current(part)), part.value))}
      ${others ? row(say("others", { count: others }), rest) : nothing}
    </tbody>
    <tfoot>${row(say("total"), position.nimber)}</tfoot>
  </table>`;
}

export function why(scene: Scene): TemplateResult {
  const { position, part, outcome, say } = scene;
  return html`<div part="why" role="group" aria-labelledby="why"><p class="title" id="why">${say("why")}</p>
    <div class="account">
      ${part ? html`<p>${guard([position, part.row, part.col, say("mex")], () => origin(scene, part))}</p>` : nothing}
      <p>${outcome ? consequence(scene, outcome) : part ? "" : say(position.nimber ? "whyWon" : "whyLost")}</p>
    </div>
    ${ledger(scene)}</div>`;
}
