// embed.html: one board from the address, for an iframe.

import { applyLink, createBoard } from "./boards.ts";
import { ABOUT } from "./games/index.ts";
import { parseLink } from "./link.ts";

const main = document.querySelector("main") as HTMLElement;

function show(): void {
  try {
    const link = parseLink(location.hash);
    const board = createBoard(link.game);
    applyLink(board, { ...link, rows: link.rows ?? ABOUT[link.game].starter.split("/") });
    main.lastElementChild?.replaceWith(board);
    document.documentElement.style.colorScheme = link.attributes.theme ?? "";
  } catch (error) {
    main.lastElementChild?.replaceWith(
      Object.assign(document.createElement("p"), { role: "status", textContent: (error as Error).message }),
    );
  }
}

show();
addEventListener("hashchange", show);
new ResizeObserver(() => {
  parent.postMessage({ type: "gridnim:height", height: Math.ceil(main.getBoundingClientRect().height) }, "*");
}).observe(main);
