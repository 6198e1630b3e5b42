import type { Engine } from "./engine.ts";
import { answerOf } from "./games.ts";
import { analysis, Position } from "./position.ts";
import { read } from "./read/read.ts";
import type { Board, GameSolver } from "./types.ts";

function rowsOf(engine: Engine, board: Board): readonly string[] {
  if (Array.isArray(board)) return board;
  const cases = read(engine, board as string);
  if (cases.length > 1) throw engine.error("several-boards", { count: cases.length });
  return cases[0]?.rows ?? [];
}

/** Solves a board in the workspace, without the copy that a `Position` keeps. */
function solve(engine: Engine, board: Board): number {
  engine.write(rowsOf(engine, board));
  const result = engine.solve();
  if (typeof result !== "number") throw result;
  return result;
}

export function contestAnswer(engine: Engine, board: Board): number | string {
  return answerOf(engine.game, solve(engine, board), engine.module.wasm.winningMoveCount);
}

export function gameSolver(engine: Engine): GameSolver {
  const position = (board: Board) => Position.of(engine, rowsOf(engine, board));
  return {
    analyze: (board) => analysis(solve(engine, board), engine.module.wasm.winningMoveCount()),
    winningMoves(board) {
      const start = position(board);
      if (start.fault) throw start.fault;
      return start.allWinningMoves();
    },
    play: (board, move) => position(board).play(move).toRows(),
    read: (text) => read(engine, text),
  };
}
