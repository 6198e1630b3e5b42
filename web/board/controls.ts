// The buttons under the board, and the line that prompts and hints.

import { html, nothing, type TemplateResult } from "lit";
import { nameMove, namePart, type Scene } from "./scene.ts";
import type { Say } from "./words.ts";

interface ButtonOptions {
  enabled?: boolean;
  pressed?: boolean;
  /** Shown in place of the words. */
  symbol?: string;
  /** The button is about to vanish, so the board takes the focus. */
  vanishes?: boolean;
}

export function button(
  scene: Scene,
  key: Parameters<Say>[0],
  action: () => void,
  options: ButtonOptions = {},
): TemplateResult {
  const { enabled = true, pressed, symbol, vanishes } = options;
  const label = scene.say(key);
  const click = ({ target }: Event) => {
    if (enabled) scene.act(action);
    if (vanishes)
      (target as Element)
        .closest(".frame")
        ?.querySelector<HTMLElement>(".scroller")
        ?.focus({ preventScroll: true });
  };
  // `disabled` would drop the keyboard's focus on the last undo or the last page.
  return html`<button part="button" type="button" aria-disabled=${!enabled} aria-pressed=${pressed ?? nothing}
    title=${symbol ? label : nothing} aria-label=${symbol ? label : nothing} @click=${click}>${symbol ?? label}</button>`;
}

export function controls(scene: Scene): unknown[] {
  const { session, viewport, options, position } = scene;
  const { activity, match, puzzle, attention } = session;
  const open = !position.fault && (match?.readerMayMove ?? !puzzle?.answered);
  const hint = () => {
    attention.hints++;
    const [move] = position.winningMoves(0, 1);
    if (move && attention.hints > 1) viewport.reveal(move);
  };
  const buttons = [
    puzzle && button(scene, "none", () => session.answer(), { enabled: open }),
    puzzle && button(scene, "retry", () => puzzle.undo(), { enabled: puzzle.canUndo }),
    (match || session.mode === "edit") && [
      button(scene, "undo", () => activity.undo(), { enabled: activity.canUndo }),
      button(scene, "redo", () => activity.redo(), { enabled: activity.canRedo }),
    ],
    (match || puzzle) &&
      button(scene, "hint", hint, { enabled: open && attention.hints < (position.nimber ? 3 : 1) }),
    match?.winner !== undefined && button(scene, "rematch", () => session.rematch(), { vanishes: true }),
    session.mode === "edit" &&
      options.show.has("why") &&
      button(scene, "inspect", () => session.inspect(!session.inspecting), { pressed: session.inspecting }),
    viewport.zoomable && [
      button(scene, "zoomOut", () => viewport.zoomBy(-1), { symbol: "−" }),
      button(scene, "zoomIn", () => viewport.zoomBy(1), { symbol: "+" }),
      button(scene, "zoomReset", () => viewport.zoomBy(0), { enabled: viewport.zoom !== undefined }),
    ],
  ];
  return buttons.map((item) => item || nothing);
}

function hintText({ session, position, hint, say }: Scene): string {
  const { hints } = session.attention;
  if (!hint) return hints > 0 ? say("hintLost") : "";
  const part = position.partAt(hint);
  if (hints === 1 || !part) return say("hintNimber", { nimber: position.nimber });
  return hints === 2
    ? say("hintPart", { part: namePart(say, part) })
    : say("hintMove", { move: nameMove(say, hint) });
}

export function prompt(scene: Scene): TemplateResult {
  const { session, say } = scene;
  const { attention } = session;
  const { picked } = attention;
  return html`<div class="prompt" part="prompt"><span aria-live="polite">${picked ? say("pick") : hintText(scene)}</span>${
    picked
      ? [
          button(scene, "toggleNothing", () => session.play(picked), { vanishes: true }),
          button(scene, "cancel", () => session.cancel(), { vanishes: true }),
        ]
      : nothing
  }</div>`;
}
