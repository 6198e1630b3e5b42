// The marks that come and go over a board: arrows, highlights, hints and the cursor.

import type { Area, Cell } from "../solver/types.ts";
import type { Pen } from "./pen.ts";
import type { Scene } from "./scene.ts";

/** With no more winning moves than this, every one has its arrow. */
const FEW_MOVES = 6;

const area = ({ row, col }: Cell): Area => ({ row, col, rows: 1, cols: 1 });

export function drawOverlay(pen: Pen, scene: Scene): void {
  const { session, position, options, input, subject, part, outcome, hint } = scene;
  const { match, puzzle, attention } = session;
  for (const cell of options.highlight) if (position.contains(cell)) pen.box("highlight", area(cell));
  if (part) pen.box("selected", part);

  const { row, col, otherRow, otherCol } = position.fault?.details ?? {};
  if (position.fault) {
    pen.box("cut", area({ row, col } as Cell));
    pen.box("cut", area({ row: otherRow, col: otherCol } as Cell));
  } else if (options.show.has("moves")) {
    const few = position.analysis.winningMoveCount <= FEW_MOVES;
    const pointed = subject && position.contains(subject) ? position.winningMovesFrom(subject) : [];
    for (const move of few ? position.winningMoves(0, FEW_MOVES) : pointed)
      if (move.toggle) pen.move("arrow", move);
  }

  const played = match?.turns[match.at - 1]?.move ?? puzzle?.attempt?.outcome?.move;
  if (played) pen.move("played", played);
  const tried = input.listed ?? (attention.picked || subject === attention.pinned ? subject : undefined);
  if (tried && position.allows(tried)) pen.move("tried", tried);
  if (attention.picked) pen.move("tried", attention.picked);
  const reply = session.editing ? undefined : (outcome?.reply ?? puzzle?.attempt?.outcome?.reply);
  if (reply) pen.move("reply", reply);

  const hinted = hint && attention.hints > 1 && position.partAt(hint);
  if (hinted) pen.box("highlight", hinted);
  if (hint && attention.hints > 2) pen.move("arrow", hint);
  if (input.pointed && session.mode !== "view") pen.box("pointed", area(input.pointed));
  pen.box("cursor", area(input.cursor));
}
