import type { Position } from "../solver/position.ts";
import type { Move, Part } from "../solver/types.ts";
import { type Outcome, outcomeOf } from "../state/outcome.ts";
import { type Session, sameCell } from "../state/session.ts";
import type { Input } from "./input.ts";
import type { Options } from "./options.ts";
import type { Viewport } from "./viewport.ts";
import type { Say } from "./words.ts";

/** Everything that one rendering of a working board draws on. */
export interface Scene {
  session: Session;
  position: Position;
  options: Options;
  viewport: Viewport;
  input: Input;
  say: Say;
  /** Runs a change to the session, then redraws and sends the events. */
  act(change: () => void): void;
  /** The move, or the mere cell, that the reader points at or has pinned. */
  subject?: Move | undefined;
  /** With `why` shown: the subject's part, and where its move leads. */
  part?: Part | undefined;
  outcome?: Outcome | undefined;
  /** With hints asked for: a winning move, if there is one. */
  hint?: Move | undefined;
}

export function withSubject(scene: Scene): Scene {
  const { session, position, input, options } = scene;
  if (position.fault) return scene;
  const { picked, pinned, hints } = session.attention;
  // The pointer is still on the second cell of a move that it has just pinned.
  const pointed =
    position.contains(input.pointed) && !sameCell(input.pointed, pinned?.toggle) ? input.pointed : undefined;
  // A bulb that wears a ring stands for its winning move, until it is picked.
  const ringed =
    pointed && !picked && options.show.has("moves") ? position.winningMovesFrom(pointed)[0] : undefined;
  const subject =
    input.listed ?? ringed ?? (pointed && (session.moveAt(pointed) ?? picked ?? pointed)) ?? picked ?? pinned;
  const why = options.show.has("why") && position.contains(subject) ? subject : undefined;
  return {
    ...scene,
    subject,
    part: why && position.partAt(why),
    outcome: why && position.allows(why) ? outcomeOf(position, why) : undefined,
    hint: hints > 0 ? position.winningMoves(0, 1)[0] : undefined,
  };
}

export const nameMove = (say: Say, { row, col, toggle }: Move): string =>
  say(toggle ? "pair" : "move", { row, col, toggleRow: toggle?.row, toggleCol: toggle?.col });

export const namePart = (say: Say, { row, col, cols }: Part): string =>
  say("part", { row, col, cols, last: col + cols - 1 });
