import type { GameElement } from "../board/element.ts";
import { DEFAULT_SHOW, parseOptions } from "../board/options.ts";
import type { Engine } from "../solver/engine.ts";
import type { GameName } from "../solver/games.ts";
import type { Position } from "../solver/position.ts";
import type { Mode, Session } from "../state/session.ts";
import { Address, type Saved, type SavedGame } from "./address.ts";
import { applyLink, attributesOf, checkLink, codeOf, createBoard, fitsInLink } from "./boards.ts";
import { ABOUT } from "./games/index.ts";
import { formatLink, parseLink, UNLINKED } from "./link.ts";
import { closeDialogs, type Notice } from "./widgets.ts";

/** Work on this many cells or characters can outlast a frame or two. */
const HEAVY = 500_000;

/** What an address with no fragment shows. */
const FIRST = ABOUT.lightbulb;

const SHOW = { ...DEFAULT_SHOW, edit: "verdict moves values why" };

export const freshSeed = (): number => Math.floor(Math.random() * 1e6);

/** The app's state. Each game has an element of its own, which keeps its board and its undo history. */
export class App {
  readonly engines: Record<GameName, Engine>;
  readonly boards: Record<GameName, GameElement>;
  readonly redraw: () => void;
  /** Replays the games in progress and draws the page. The elements must be ready. */
  readonly resume: () => void;
  game: GameName = FIRST.name;
  notice: Notice | undefined;
  /** Why the address cannot be opened. No board is shown meanwhile, lest it be taken for the link's. */
  brokenLink: string | undefined;
  readonly #address = new Address(
    () => this.#snapshot(),
    () => {
      closeDialogs();
      // Going Back leaves the games that are not on show alone.
      const games = this.#address.saved.games.slice(-1);
      this.work(5 * (games[0]?.link.length ?? 0), () => this.#open(games)());
    },
  );

  constructor(engines: Record<GameName, Engine>, redraw: () => void) {
    this.engines = engines;
    this.redraw = redraw;
    const boards = Object.values(ABOUT).map(({ name, starter }) => {
      const board = Object.assign(createBoard(name), { board: starter, show: SHOW.edit });
      // The fields in its slots send change events of their own.
      board.addEventListener("change", ({ target }) => target === board && this.change());
      return [name, board];
    });
    this.boards = Object.fromEntries(boards);
    this.resume = this.#open(this.#address.saved.games);
  }

  get element(): GameElement {
    return this.boards[this.game];
  }

  get engine(): Engine {
    return this.engines[this.game];
  }

  get session(): Session {
    return this.element.session as Session;
  }

  /** The board as it was edited, whatever is being played on it. */
  get edited(): Position {
    return this.session.editor.position;
  }

  /** Makes a change within the current history entry. */
  change(action?: (element: GameElement) => void): void {
    if (this.notice) this.notice = { ...this.notice, tone: "stale" };
    action?.(this.element);
    // An undo can shrink the board from under a highlight.
    if (parseOptions(this.element, this.session.position).mistake) this.element.highlight = null;
    const cells = this.edited.rows * this.edited.cols;
    this.#address.update(cells < HEAVY ? undefined : (write) => this.work(cells, write, "Saving…"));
    this.redraw();
  }

  /** Makes a change that deserves a history entry of its own. */
  navigate(action: () => void): void {
    this.notice = this.brokenLink = undefined;
    this.#address.keep = true;
    this.#address.navigate(action);
    this.redraw();
  }

  setMode(mode: Mode): void {
    const puzzle = mode === "puzzle";
    Object.assign(this.element, {
      mode,
      show: SHOW[mode],
      seed: puzzle ? freshSeed() : null,
      level: puzzle ? 1 : null,
      highlight: null,
    });
  }

  /** Puts a board in the editor, as a step that can be undone. */
  setBoard(rows: readonly string[]): void {
    if (this.element.mode !== "edit") this.setMode("edit");
    Object.assign(this.element, { highlight: null, board: rows });
  }

  tell(notice: Notice): void {
    this.notice = notice;
    this.redraw();
  }

  /** Runs a job, having first said so on screen if its `size` in cells or characters is large. */
  async work(size: number, job: () => void | Promise<void>, text = "Working…"): Promise<void> {
    if (size >= HEAVY) {
      this.tell({ text, tone: "busy" });
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    }
    try {
      await job();
    } finally {
      if (this.notice?.tone === "busy") this.notice = undefined;
      this.redraw();
    }
  }

  #link(game: GameName, whole: boolean): string {
    const element = this.boards[game];
    const { position } = (element.session as Session).editor;
    const { show, ...rest } = attributesOf(element);
    const attributes = show === undefined || show === SHOW[element.mode] ? rest : { ...rest, show };
    return formatLink(game, attributes, whole || fitsInLink(position) ? codeOf(position) : UNLINKED);
  }

  #snapshot(): Saved {
    const others = Object.values(ABOUT).filter(({ name }) => name !== this.game);
    const games = [...others.map(({ name }) => name), this.game].map((game) => {
      const match = this.boards[game].session?.match;
      return { link: this.#link(game, true), moves: match?.turns.map((turn) => turn.move), at: match?.at };
    });
    return { hash: this.#link(this.game, false), games };
  }

  /** Opens some games of the current history entry, and gives the step that follows once they are ready. */
  #open(games: SavedGame[]): () => void {
    this.notice = this.brokenLink = undefined;
    const opened = new Map<GameElement, SavedGame>();
    try {
      for (const saved of games) {
        const link = parseLink(saved.link || `#game=${FIRST.name}&board=${FIRST.starter}`);
        checkLink(this.engines[link.game], link);
        this.game = link.game;
        applyLink(this.element, link);
        this.element.show ??= SHOW[this.element.mode];
        opened.set(this.element, saved);
      }
      document.documentElement.style.colorScheme = this.element.theme ?? "";
    } catch (error) {
      this.brokenLink = (error as Error).message;
    }
    this.#address.keep = !this.brokenLink;
    return () => {
      for (const [element, { moves = [], at = 0 }] of opened) {
        element.session?.replay(moves, at);
        element.requestUpdate();
      }
      this.redraw();
    };
  }
}
