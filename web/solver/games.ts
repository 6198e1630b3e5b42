/** How a game is named and written down. Its rules are in wasm/games/. */
export interface Game {
  readonly name: string;
  /** The two characters of a board: off, then on. */
  readonly cells: string;
  /** The contest's answer is one of these names, first player first, or else a count of moves. */
  readonly winners?: readonly [string, string];
}

/** In the order of `games` in wasm/games/games.hpp. */
export const GAMES = [
  { name: "lightbulb", cells: "01" },
  { name: "path", cells: ".#", winners: ["Snuke", "Sothe"] },
] as const satisfies Game[];

export type GameName = (typeof GAMES)[number]["name"];

/** The answer in the contest's own terms. The moves are counted only if it asks for that. */
export const answerOf = ({ winners }: Game, nimber: number, count: () => number): number | string =>
  winners?.[nimber ? 0 : 1] ?? count();
