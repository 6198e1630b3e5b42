import type { Engine } from "./engine.ts";
import { answerOf } from "./games.ts";
import { ON } from "./marks.ts";
import { analysis, cellsOf, Position } from "./position.ts";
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
  return {
    analyze: (board) => analysis(solve(engine, board), engine.module.wasm.winningMoveCount()),
    winningMoves(board) {
      const start = Position.of(engine, rowsOf(engine, board));
      if (start.fault) throw start.fault;
      return start.allWinningMoves();
    },
    play(board, move) {
      const rows = [...rowsOf(engine, board)];
      const after = Position.of(engine, rows).play(move);
      // Only the cells that the move touched are spelled again; the other rows are shared.
      for (const cell of cellsOf(move)) {
        const text = rows[cell.row] as string;
        rows[cell.row] =
          text.slice(0, cell.col) + engine.game.cells[after.marksAt(cell) & ON] + text.slice(cell.col + 1);
      }
      return rows;
    },
    read: (text) => read(engine, text),
  };
}
