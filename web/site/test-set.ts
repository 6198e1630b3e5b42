import type { Engine } from "../solver/engine.ts";
import { Position } from "../solver/position.ts";
import { contestAnswer } from "../solver/solver.ts";
import type { Case, Size } from "../solver/types.ts";
import type { About } from "./games/about.ts";

const DENSITIES = [1, 5, 20, 50, 90];

/** Every board of a size. */
function everyBoard(engine: Engine, { rows, cols }: Size): Position[] {
  const blank = Position.random(engine, { rows, cols }, 0, 0);
  const cells = Array.from({ length: rows * cols }, (_, at) => ({
    row: Math.floor(at / cols),
    col: at % cols,
  }));
  return Array.from({ length: 2 ** cells.length }, (_, bits) =>
    blank.flip(cells.filter((_, at) => (bits >> at) & 1)),
  );
}

/**
 * Boards within the contest's limits: all the tiny ones, the extreme shapes empty and full, then
 * random ones up to the largest. A `count` of 200 or more leaves room to give each player half.
 */
export function testSet(engine: Engine, { contest, fixedRows }: About, seed: number, count: number): Case[] {
  let state = seed;
  const below = (limit: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const shape = (rows: number, cols: number): Size => ({ rows: fixedRows ? contest.rows : rows, cols });
  const tiny = [1, 2, 3, 4].flatMap((cols) =>
    (fixedRows ? [0] : [1, 2, 3, 4].filter((rows) => rows * cols <= 4)).map((rows) => shape(rows, cols)),
  );
  const extremes = [
    contest,
    shape(1, contest.cols - 1),
    shape(contest.rows, fixedRows ? contest.cols - 2 : 1),
  ];
  const boards = [
    ...tiny.flatMap((size) => everyBoard(engine, size)).filter((board) => !board.fault),
    ...extremes.flatMap((size) =>
      [0, 100].map((percent) => Position.random(engine, size, percent, below(1e9))),
    ),
  ];

  let lead = boards.reduce((sum, board) => sum + (board.nimber ? 1 : -1), 0);
  while (boards.length < count) {
    const side = (most: number) => 1 + below(below(2) ? most : Math.min(most, 12));
    const size = below(4)
      ? shape(side(contest.rows), side(contest.cols))
      : (extremes[below(extremes.length)] as Size);
    const board = Position.random(engine, size, DENSITIES[below(DENSITIES.length)] as number, below(1e9));
    const [move] = board.winningMoves(below(board.analysis.winningMoveCount), 1);
    if (!move) continue;
    // Few random boards are lost for the first player, but every winning move makes one.
    const lost = below(2 * (count - boards.length)) < count - boards.length + lead;
    boards.push(lost ? board.play(move) : board);
    lead += lost ? -1 : 1;
  }
  return boards
    .map((board) => board.toRows())
    .map((rows) => ({ rows, expected: contestAnswer(engine, rows) }));
}
