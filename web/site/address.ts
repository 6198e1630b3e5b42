import type { Move } from "../solver/types.ts";

/** All that a history entry keeps. Unlike the address, it holds a board of any size. */
export interface Saved {
  /** The fragment for the address bar. */
  hash: string;
  /** Whole links: the game on show first, then the others. */
  links: string[];
  /** The game in progress. */
  moves: Move[];
}

const KEY = "gridnim:unsaved";
/** Safari allows 100 updates of the history in 30 seconds. */
const INTERVAL = 400;

/** Keeps the address and the current history entry in step with the app. */
export class Address {
  readonly #snapshot: () => Saved;
  #timer = 0;

  constructor(snapshot: () => Saved, onNavigate: () => void) {
    this.#snapshot = snapshot;
    addEventListener("popstate", () => {
      this.#cancel();
      onNavigate();
    });
    // A page that is closing can no longer change its entry, so the last edits go round by storage.
    addEventListener("pagehide", () => {
      if (this.#timer)
        this.#storage((storage) => storage.setItem(KEY, JSON.stringify([location.href, snapshot()])));
    });
    addEventListener(
      "pageshow",
      ({ persisted }) => persisted && this.#storage((storage) => storage.removeItem(KEY)),
    );
    this.#storage((storage) => {
      const [href, saved] = JSON.parse(storage.getItem(KEY) ?? "[]");
      const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
      storage.removeItem(KEY);
      if (href === location.href && navigation?.type !== "navigate")
        history.replaceState(saved, "", saved.hash);
    });
  }

  /** What the current entry holds. One that was typed or followed has only its address. */
  get saved(): Saved {
    const state: Saved | null = history.state;
    return state?.hash === location.hash ? state : { hash: location.hash, links: [location.hash], moves: [] };
  }

  /** Brings the entry up to date soon. A `costly` snapshot waits for a pause in the changes. */
  update(costly: boolean): void {
    if (costly) this.#cancel();
    this.#timer ||= window.setTimeout(() => this.#write("replaceState"), INTERVAL);
  }

  /** Makes a change that Back will take back. */
  navigate(change: () => void): void {
    if (this.#timer) this.#write("replaceState");
    change();
    this.#write("pushState");
  }

  #write(method: "pushState" | "replaceState"): void {
    this.#cancel();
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
