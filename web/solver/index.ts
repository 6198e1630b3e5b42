// The package's entry point: `import { load } from "gridnim"`.

import { loadEngine } from "./engine.ts";
import type { GameName } from "./games.ts";
import { contestAnswer, gameSolver } from "./solver.ts";
import type { Board, Solvers } from "./types.ts";

export { BoardError, type BoardErrorCode } from "./errors.ts";
export type { Analysis, Board, Case, Cell, GameSolver, Move, Solvers } from "./types.ts";

async function solver(name: GameName, contestMethod: string): Promise<unknown> {
  const engine = await loadEngine(name);
  return { ...gameSolver(engine), [contestMethod]: (board: Board) => contestAnswer(engine, board) };
}

/** Starts the WebAssembly module, once, and gives the solvers. */
export async function load(): Promise<Solvers> {
  return {
    lightbulb: await solver("lightbulb", "countWinningMoves"),
    path: await solver("path", "judge"),
  } as Solvers;
}
