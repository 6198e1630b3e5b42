import type { Cell, Move } from "../solver/types.ts";
import { sameCell } from "../state/session.ts";
import { clamp } from "./layout.ts";
import type { Scene } from "./scene.ts";

/** How far, in pixels, a finger may drift and still tap. */
const TAP_SLOP = 10;

/** The cells after `from` on a straight line up to `to`, so that a quick stroke has no holes. */
function line(from: Cell, to: Cell): Cell[] {
  const steps = Math.max(Math.abs(to.row - from.row), Math.abs(to.col - from.col));
  const between = (a: number, b: number, step: number) => Math.round(a + ((b - a) * (step + 1)) / steps);
  return Array.from({ length: steps }, (_, step) => ({
    row: between(from.row, to.row, step),
    col: between(from.col, to.col, step),
  }));
}

/** The step through the history that a key asks for, if any. */
export function historyStep({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): "undo" | "redo" | undefined {
  if (!ctrlKey && !metaKey) return undefined;
  const letter = key.toLowerCase();
  if (letter === "z") return shiftKey ? "redo" : "undo";
  return letter === "y" ? "redo" : undefined;
}

/** Turns the pointer and the keys into actions, and remembers what they point at. */
export class Input {
  /** Where the keyboard is. */
  cursor: Cell = { row: 0, col: 0 };
  /** The cell under the mouse, or the cursor while the keyboard is in use. */
  pointed: Cell | undefined;
  /** A move that is hovered or focused in a list. */
  listed: Move | undefined;
  #press: { event: PointerEvent; origin: Cell; last: Cell; painting: boolean } | undefined;

  pointer(event: PointerEvent, { viewport, session, act }: Scene): void {
    const cell = event.type === "pointerleave" ? undefined : viewport.cellAt(event);
    const press = this.#press;
    const touch = event.pointerType === "touch";
    const click = (target: Cell) => {
      this.cursor = target;
      act(() => session.click(target));
    };
    if (event.type === "pointerdown") {
      // A second finger, anywhere on the page, means a pinch, and cancels the first one's tap.
      if (touch)
        addEventListener("pointerdown", () => (this.#press = undefined), { capture: true, once: true });
      const painting = session.editing && !touch;
      this.#press =
        cell && event.isPrimary && event.button === 0
          ? { event, origin: cell, last: cell, painting }
          : undefined;
      if (cell && this.#press?.painting) {
        (event.currentTarget as Element).setPointerCapture(event.pointerId);
        click(cell);
      }
    } else if (event.type === "pointermove") {
      if (press?.painting && cell && !sameCell(cell, press.last)) {
        const { perLine } = viewport.layout;
        const sameLine = Math.floor(cell.col / perLine) === Math.floor(press.last.col / perLine);
        act(() => session.paint(press.origin, sameLine ? line(press.last, cell) : [cell]));
        press.last = cell;
      }
    } else {
      this.#press = undefined;
      const drift =
        press && Math.hypot(event.screenX - press.event.screenX, event.screenY - press.event.screenY);
      const stayed = touch ? Number(drift) < TAP_SLOP : sameCell(cell, press?.origin);
      if (event.type === "pointerup" && press && !press.painting && stayed) click(press.origin);
    }
    const pointed = touch ? undefined : cell;
    if (pointed !== this.pointed && !sameCell(pointed, this.pointed)) act(() => (this.pointed = pointed));
  }

  /** Ctrl with the wheel zooms, as does a pinch on a touchpad. */
  wheel(event: WheelEvent, { viewport }: Scene): void {
    if (!event.ctrlKey || !viewport.zoomable || event.deltaY === 0) return;
    event.preventDefault();
    viewport.zoomBy(-Math.sign(event.deltaY) / 2, viewport.pointOf(event));
  }

  key(event: KeyboardEvent, scene: Scene): void {
    const target = event.target as Element;
    const action =
      this.#command(event, scene) ?? (target.role === "grid" ? this.#boardKey(event, scene) : undefined);
    if (action) {
      event.preventDefault();
      scene.act(action);
    }
    // Slide decks and documentation themes act on keys whether or not they have been handled.
    if (action || target.localName === "input" || [" ", "Enter"].includes(event.key)) event.stopPropagation();
  }

  #command(event: KeyboardEvent, { session }: Scene): (() => void) | undefined {
    const { attention, activity } = session;
    if (event.key === "Escape" && (attention.picked || attention.pinned)) return () => session.cancel();
    const step = historyStep(event);
    if (!step || session.mode === "view" || (event.target as Element).localName === "input") return undefined;
    return () => activity[step]();
  }

  #boardKey({ key, ctrlKey, metaKey, altKey }: KeyboardEvent, scene: Scene): (() => void) | undefined {
    const { session, viewport, position } = scene;
    const { rows, cols } = position;
    const { wraps, perLine, size, lineHeight } = viewport.layout;
    const { row, col } = this.cursor;
    const go = (toRow: number, toCol: number) => () => {
      this.cursor = this.pointed = { row: clamp(toRow, 0, rows - 1), col: clamp(toCol, 0, cols - 1) };
      viewport.reveal(this.cursor);
    };
    // On a wrapped board, the row after the last is the first one of the next line.
    const down = (count: number) => {
      const lines = wraps ? Math.floor((row + count) / rows) : 0;
      const reached = clamp(
        lines,
        -Math.floor(col / perLine),
        Math.floor((cols - 1) / perLine) - Math.floor(col / perLine),
      );
      return go(row + count - reached * rows, col + reached * perLine);
    };
    const page =
      Math.max(1, Math.floor(viewport.view.height / (wraps ? lineHeight : size)) - 1) * (wraps ? rows : 1);
    const click = () => {
      go(row, col)();
      session.click(this.cursor);
    };
    const zoom = (direction: number) => (viewport.zoomable ? () => viewport.zoomBy(direction) : undefined);
    if (ctrlKey || metaKey) return { Home: go(0, 0), End: go(rows, cols) }[key];
    if (altKey) return undefined;
    return {
      ArrowLeft: go(row, col - 1),
      ArrowRight: go(row, col + 1),
      ArrowUp: down(-1),
      ArrowDown: down(1),
      PageUp: down(-page),
      PageDown: down(page),
      Home: go(row, 0),
      End: go(row, cols),
      " ": click,
      Enter: click,
      "+": zoom(1),
      "=": zoom(1),
      "-": zoom(-1),
      "0": zoom(0),
    }[key];
  }
}
