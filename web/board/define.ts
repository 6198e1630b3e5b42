import { unsafeCSS } from "lit";
import { GameElement } from "./element.ts";
import marks from "./marks.css?inline";
import styles from "./styles.css?inline";
import type { GameView } from "./view.ts";
import { words } from "./words.ts";

/** Defines `<name-game>`, unless this is a server or the script has run before. */
export function define(game: GameView): void {
  const tag = `${game.name}-game`;
  if (typeof document === "undefined" || customElements.get(tag)) return;
  for (const [key, phrase] of Object.entries(game.words)) words[`${game.name}.${key}`] = phrase;
  customElements.define(
    tag,
    class extends GameElement {
      static override styles = unsafeCSS(styles + marks + game.styles);
      constructor() {
        super(game);
      }
    },
  );
}
