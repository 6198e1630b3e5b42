// The sentence above the board.

import type { BoardError } from "../solver/errors.ts";
import { answerOf } from "../solver/games.ts";
import type { Position } from "../solver/position.ts";
import type { Match } from "../state/match.ts";
import type { Attempt } from "../state/puzzle.ts";
import { nameMove, type Scene } from "./scene.ts";
import type { Say } from "./words.ts";

export interface Status {
  text: string;
  tone?: "good" | "bad" | undefined;
  /** The contest's own answer. */
  answer?: string;
}

export const complaint = (say: Say, error: BoardError): Status => ({
  text: say(error.problem, error.details),
  tone: "bad",
});

/** Whoever moves on this turn, counting from 0. */
const nameOf = (say: Say, turn: number): string => say(turn % 2 ? "second" : "first");

export function player(say: Say, match: Match, turn: number): string {
  const name = nameOf(say, turn);
  return match.opponent === "human" ? name : say(match.isComputer(turn) ? "computer" : "you", { name });
}

function verdict(say: Say, { analysis, engine }: Position): Status {
  const count = analysis.winningMoveCount;
  return {
    text: say(count ? "firstWins" : "secondWins", { first: say("first"), second: say("second"), count }),
    answer: JSON.stringify(answerOf(engine.game, analysis.nimber, () => count)),
  };
}

function matchStatus(say: Say, match: Match): Status {
  const { at, winner = 0 } = match;
  if (match.over) {
    const cause = say(match.position.fault ? "lostByCut" : "noMoveLeft", {
      loser: nameOf(say, winner + 1),
    });
    const text = `${say("gameOver", { winner: player(say, match, winner) })} ${cause}`;
    return { text, tone: match.isComputer(winner) ? "bad" : "good" };
  }
  const last = match.turns[at - 1];
  const sentences = [
    last &&
      match.isComputer(at - 1) &&
      say("played", { player: nameOf(say, at - 1), move: nameMove(say, last.move) }),
    say("toMove", { player: player(say, match, at) }),
    match.canRedo && match.isComputer(at) && say("paused"),
  ];
  return { text: sentences.filter(Boolean).join(" ") };
}

function attemptStatus(say: Say, { correct, outcome }: Attempt): Status {
  const tone = correct ? "good" : "bad";
  if (!outcome) return { text: say(correct ? "rightNone" : "wrongNone"), tone };
  const key = ({ wins: "rightMove", loses: "wrongMove", cuts: "moveCuts" } as const)[outcome.result];
  return {
    text: say(key, {
      move: nameMove(say, outcome.move),
      reply: outcome.reply && nameMove(say, outcome.reply),
    }),
    tone,
  };
}

export function statusOf({ session: { match, puzzle }, position, options, say }: Scene): Status {
  const { fault } = (match ?? puzzle)?.start ?? position;
  if (fault) return complaint(say, fault);
  if (puzzle?.attempt) return attemptStatus(say, puzzle.attempt);
  const turn = match ? matchStatus(say, match) : { text: puzzle ? say("puzzle") : "" };
  if (!options.show.has("verdict") || match?.over) return turn;
  if (!turn.text) return verdict(say, position);
  // In a game, the winner is named by where the game began.
  const winner = (match?.at ?? 0) + (position.nimber ? 0 : 1);
  return { text: `${turn.text} ${say("ahead", { player: nameOf(say, winner) })}` };
}
