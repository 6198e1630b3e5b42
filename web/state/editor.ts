import type { Position } from "../solver/position.ts";
import type { Cell } from "../solver/types.ts";

/** Cells to flip, or a whole board to swap in. Applying a step gives the step that reverses it. */
type Step = Cell[] | Position;

const MAX_STEPS = 1000;
const MAX_BYTES = 64 * 2 ** 20;

const weigh = (step: Step): number => (Array.isArray(step) ? step.length * 32 : step.bytes);

/** A board that can be changed freely, with undo. */
export class Editor {
  position: Position;
  readonly #done: Step[] = [];
  #undone: Step[] = [];

  constructor(position: Position) {
    this.position = position;
  }

  get canUndo(): boolean {
    return this.#done.length > 0;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  change(step: Step): void {
    this.#done.push(this.#apply(step));
    this.#undone = [];
    let bytes = this.#done.reduce((sum, done) => sum + weigh(done), 0);
    while (this.#done.length > MAX_STEPS || bytes > MAX_BYTES) bytes -= weigh(this.#done.shift() as Step);
  }

  /** Flips more cells as part of the last change, so that one undo takes back a whole stroke. */
  extend(cells: Cell[]): void {
    const last = this.#done.at(-1);
    if (!Array.isArray(last) || this.canRedo) this.change(cells);
    else last.push(...(this.#apply(cells) as Cell[]));
  }

  undo(): void {
    const step = this.#done.pop();
    if (step) this.#undone.push(this.#apply(step));
  }

  redo(): void {
    const step = this.#undone.pop();
    if (step) this.#done.push(this.#apply(step));
  }

  #apply(step: Step): Step {
    const before = this.position;
    this.position = Array.isArray(step) ? before.flip(step) : step;
    return Array.isArray(step) ? step : before;
  }
}
