// Edits to a whole board that are the same in any game.

import type { Game } from "../solver/games.ts";
import type { Size } from "../solver/types.ts";

/** Keeps the top left corner. */
export function resize({ cells }: Game, board: readonly string[], { rows, cols }: Size): string[] {
  const blank = cells.charAt(0).repeat(cols);
  return Array.from({ length: rows }, (_, row) =>
    ((board[row] ?? "") + blank.slice(board[row]?.length)).slice(0, cols),
  );
}

export function invert({ cells }: Game, board: readonly string[]): string[] {
  const difference = cells.charCodeAt(0) ^ cells.charCodeAt(1);
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
  return board.map((row) => {
    const bytes = encoder.encode(row);
    for (let at = 0; at < bytes.length; at++) bytes[at] = (bytes[at] as number) ^ difference;
    return decoder.decode(bytes);
  });
}
