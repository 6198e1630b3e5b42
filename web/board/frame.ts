// The element's whole shadow tree.

import { html, nothing, type TemplateResult } from "lit";
import { controls, prompt } from "./controls.ts";
import { grid } from "./grid.ts";
import { history, winningMoves } from "./lists.ts";
import type { Scene } from "./scene.ts";
import type { Status } from "./status.ts";
import type { GameView } from "./view.ts";
import { why } from "./why.ts";

function panels(scene: Scene): unknown[] {
  const { match } = scene.session;
  const { show } = scene.options;
  const solved = !scene.position.fault;
  return [
    match && show.has("history") ? history(scene, match) : nothing,
    solved && show.has("moves") ? winningMoves(scene) : nothing,
    solved && show.has("why") ? why(scene) : nothing,
  ];
}

/** The last slot keeps text visible that an unclosed tag has swallowed. */
export function frame(
  theme: string,
  status: Status,
  game: GameView,
  scene?: Scene,
  still?: TemplateResult,
): TemplateResult {
  const key = (event: KeyboardEvent) => {
    // Keys pressed in slotted content are the page's own business.
    if ((event.target as Node).getRootNode() === (event.currentTarget as Node).getRootNode())
      scene?.input.key(event, scene);
  };
  // Editing can bring an error at any moment, so only a figure gives up the verdict's room.
  const silent = !status.text && !scene?.session.editing;
  const choosing =
    scene && (scene.session.activity !== scene.session.editor || scene.session.attention.picked);
  return html`<div class="frame ${theme} ${scene?.session.mode}" part="frame" @keydown=${key}>
    <div class="main" part="main">
      <div class="verdict ${silent ? "silent" : ""}" part="verdict">
        <p role="status" class=${status.tone ?? ""} part="status">${status.text}</p>
        ${status.answer ? html`<p class="answer" part="answer">${scene?.say("answer")} <code>${status.answer}</code></p>` : nothing}
      </div>
      <div class="stage" part="board">
        <div class="ruler"><div class="gauge"></div></div>
        ${scene ? grid(game, scene) : (still ?? nothing)}
      </div>
      ${choosing ? prompt(scene) : nothing}
      <div class="controls" part="controls">${scene ? controls(scene) : nothing}<slot name="tools"></slot></div>
    </div>
    <div class="panels" part="panels"><slot name="aside"></slot>${scene ? panels(scene) : nothing}</div>
  </div><slot></slot>`;
}
