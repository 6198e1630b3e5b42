import type { GameName } from "../../solver/games.ts";
import type { Size } from "../../solver/types.ts";

/** What the app, but not an embedded board, knows about a game. */
export interface About {
  name: GameName;
  title: string;
  /** One line that says what to do. */
  invitation: string;
  rules: string;
  credit: string;
  starter: string;
  examples: readonly string[];
  /** The largest board in the contest. */
  contest: Size;
  fixedRows: boolean;
  invertible: boolean;
}
