import type { Move } from "../solver/types.ts";

/** One game's board and settings as a whole link, and the game being played on it. */
export interface SavedGame {
  link: string;
  moves?: Move[] | undefined;
  /** How many of the moves are on the board. */
  at?: number | undefined;
}

/** All that a history entry keeps. Unlike the address, it holds boards of any size. */
export interface Saved {
  /** The fragment for the address bar. */
  hash: string;
  /** The game on show comes last. */
  games: SavedGame[];
}

const KEY = "gridnim:unsaved";
/** Safari allows 100 updates of the history in 30 seconds. */
const INTERVAL = 400;

/** Keeps the address and the current history entry in step with the app. */
export class Address {
  readonly #snapshot: () => Saved;
  #timer = 0;
  #written = -INTERVAL;
  /** Whether a reload should keep what the app shows. Not so while the address is one that it cannot open. */
  keep = false;

  constructor(snapshot: () => Saved, onNavigate: () => void) {
    this.#snapshot = snapshot;
    addEventListener("popstate", () => {
      this.#cancel();
      onNavigate();
    });
    // A reload takes the entry as it was when the reload began, so later edits go round by storage.
    addEventListener("pagehide", () => {
      if (this.keep)
        this.#storage((storage) => storage.setItem(KEY, JSON.stringify([location.href, snapshot()])));
    });
    addEventListener("pageshow", ({ persisted }) => {
      if (persisted) this.#storage((storage) => storage.removeItem(KEY));
    });
    this.#storage((storage) => {
      const [href, saved] = JSON.parse(storage.getItem(KEY) ?? "[]");
      const [{ type }] = performance.getEntriesByType("navigation") as [PerformanceNavigationTiming];
      storage.removeItem(KEY);
      const sameEntry = type === "reload" || (type === "back_forward" && href === location.href);
      if (saved && sameEntry) history.replaceState(saved, "", saved.hash);
    });
  }

  /** What the current entry holds. One that was typed or followed has only its address. */
  get saved(): Saved {
    const state: Saved | null = history.state;
    return state?.hash === location.hash ? state : { hash: location.hash, games: [{ link: location.hash }] };
  }

  /** Brings the entry up to date soon. A costly snapshot waits for a pause, and runs through `slowly`. */
  update(slowly?: (write: () => void) => void): void {
    const write = () => this.#write("replaceState");
    if (slowly) {
      this.#cancel();
      this.#timer = window.setTimeout(() => slowly(write), INTERVAL);
    } else this.#timer ||= window.setTimeout(write, this.#written + INTERVAL - performance.now());
  }

  /** Makes a change that Back will take back. */
  navigate(change: () => void): void {
    if (this.#timer) this.#write("replaceState");
    change();
    this.#write("pushState");
  }

  #write(method: "pushState" | "replaceState"): void {
    this.#cancel();
    this.#written = performance.now();
    const saved = this.#snapshot();
    history[saved.hash === location.hash ? "replaceState" : method](saved, "", saved.hash);
  }

  #cancel(): void {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  /** Storage can be forbidden or full. The entry is then at most one interval behind. */
  #storage(use: (storage: Storage) => void): void {
    try {
      use(sessionStorage);
    } catch {}
  }
}
