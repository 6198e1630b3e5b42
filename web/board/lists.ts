// The list of winning moves, and the list of moves played.

import { html, nothing, type TemplateResult } from "lit";
import type { Move } from "../solver/types.ts";
import type { Match } from "../state/match.ts";
import { sameCell } from "../state/session.ts";
import { button } from "./controls.ts";
import { clamp } from "./layout.ts";
import { nameMove, type Scene } from "./scene.ts";
import { player } from "./status.ts";

const PAGE = 8;
/** The move list shows this many turns on either side of the current one. */
const NEARBY_TURNS = 100;

/** A button that shows a move on the board while it is hovered or focused, and pins it on a click. */
export function link(
  { input, viewport, session, act }: Scene,
  move: Move,
  label: string,
  current: boolean,
): TemplateResult {
  const show = () =>
    act(() => {
      input.listed = move;
      viewport.reveal(move);
    });
  const hide = () => act(() => (input.listed = undefined));
  return html`<button type="button" class="link" part="link" aria-current=${current} @pointerenter=${show} @focus=${show}
    @pointerleave=${hide} @blur=${hide} @click=${() => act(() => (session.attention.pinned = move))}>${label}</button>`;
}

export function winningMoves(scene: Scene): TemplateResult {
  const { position, session, subject, say, act } = scene;
  const { attention } = session;
  const { skip } = attention;
  const count = position.analysis.winningMoveCount;
  const turn = (to: number) => () => {
    attention.skip = clamp(Math.floor(to) || 0, 0, count - 1);
  };
  const typed = ({ target }: Event) => act(turn((target as HTMLInputElement).valueAsNumber - 1));
  const items = position
    .winningMoves(skip, PAGE)
    .map((move) => html`<li>${link(scene, move, nameMove(say, move), sameCell(move, subject))}</li>`);
  const pager = html`<div class="pager">
    ${button(scene, "previous", turn(skip - PAGE), { enabled: skip > 0, symbol: "‹" })}
    <label>${say("from")} <input type="number" min="1" max=${count} .value=${`${skip + 1}`} @change=${typed}> ${say("of", { count })}</label>
    ${button(scene, "next", turn(skip + PAGE), { enabled: skip + PAGE < count, symbol: "›" })}
  </div>`;
  return html`<div part="moves" role="group" aria-labelledby="moves"><p class="title" id="moves">${say("moves")}</p>
    ${count ? html`<ul class="moves">${items}</ul>` : html`<p class="moves">${say("noMoves")}</p>`}
    ${count > PAGE ? pager : nothing}</div>`;
}

export function history({ say, act, viewport }: Scene, match: Match): TemplateResult {
  const item = (to: number, label: string, move?: Move, remark?: string) => {
    const jump = () =>
      act(() => {
        match.jump(to);
        if (move) viewport.reveal(move);
      });
    return html`<li><button type="button" class="link" part="link" aria-current=${to === match.at} @click=${jump}>${label}</button>${
      remark ? html` <span class="bad">${remark}</span>` : nothing
    }</li>`;
  };
  const first = Math.max(0, match.at - NEARBY_TURNS);
  const turns = match.turns.slice(first, match.at + NEARBY_TURNS).map(({ move, better }, index) => {
    const turn = first + index;
    // Remarks would give the game away while it is still going.
    const remark =
      match.winner !== undefined && better ? say("threw", { move: nameMove(say, better) }) : undefined;
    return item(turn + 1, `${turn + 1}. ${player(say, match, turn)} ${nameMove(say, move)}`, move, remark);
  });
  return html`<div part="history" role="group" aria-labelledby="history"><p class="title" id="history">${say("history")}</p>
    <div class="turns"><ol>${item(0, say("start"))}${turns}</ol></div></div>`;
}
