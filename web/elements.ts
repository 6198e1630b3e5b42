// The entry point of `import "gridnim/elements"` and of dist/gridnim.js.

import { define } from "./board/define.ts";
import type { GameElement } from "./board/element.ts";
import { lightbulb } from "./games/lightbulb.ts";
import { path } from "./games/path.ts";

export type { GameElement };

declare global {
  interface HTMLElementTagNameMap {
    "lightbulb-game": GameElement;
    "path-game": GameElement;
  }
}

for (const game of [lightbulb, path]) define(game);
