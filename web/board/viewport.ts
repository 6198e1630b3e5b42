import type { ReactiveController, ReactiveElement } from "lit";
import type { Cell, Size } from "../solver/types.ts";
import { type Box, clamp, type Frame, Layout, type Point, type Room, SCROLLBAR } from "./layout.ts";

/** The part of the sheet that is in view: its size, scrolling and zoom, on screen and on paper. */
export class Viewport implements ReactiveController {
  layout!: Layout;
  view: Box = { x: 0, y: 0, width: 0, height: 0 };
  /** The side of a cell, if the reader has chosen one. */
  zoom: number | undefined;
  printing = false;
  room: Room = { width: 320, height: 480, cell: 44 };
  readonly #host: ReactiveElement;
  readonly #frame: Frame;
  #observer: ResizeObserver | undefined;
  #frameRequest = 0;
  /** Whether `view` has moved and the scroll bars have yet to follow. */
  #moved = false;

  constructor(host: ReactiveElement, frame: Frame) {
    this.#host = host;
    this.#frame = frame;
    host.addController(this);
  }

  #find(selector: string): HTMLElement {
    return this.#host.renderRoot.querySelector(selector) as HTMLElement;
  }

  hostConnected(): void {
    this.#moved = this.view.x + this.view.y > 0;
    this.#host.requestUpdate();
  }

  hostUpdated(): void {
    const scroller = this.#find(".scroller");
    if (this.#moved && scroller) {
      scroller.scrollTo(this.view.x, this.view.y);
      // How far a sheet scrolls depends on the width of the browser's scroll bars.
      if (this.view.x || this.view.y) queueMicrotask(() => this.scrolled(scroller));
    }
    this.#moved = false;
    if (this.#observer || !this.#host.isConnected) return;
    // A board that has been moved fits its new place before it is painted there.
    if (this.layout) this.measure();
    // Drawing in the observer's own callback could resize the page, which browsers report as an error.
    this.#observer = new ResizeObserver(() => {
      this.#frameRequest = requestAnimationFrame(() => this.measure());
    });
    for (const name of [".ruler", ".gauge"]) this.#observer.observe(this.#find(name));
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#observer = undefined;
    cancelAnimationFrame(this.#frameRequest);
  }

  /** Reads the room from two hidden boxes, which lets CSS resolve the page's own units. */
  measure(): void {
    const width = this.#find(".ruler").offsetWidth;
    const { offsetWidth: cell, offsetHeight: height } = this.#find(".gauge");
    const room = { width, height, cell };
    if (width === 0 || JSON.stringify(room) === JSON.stringify(this.room)) return;
    this.room = room;
    this.#host.requestUpdate();
  }

  /** Lays a board out. Paper gets the whole of any board that would fill no more than a few pages. */
  fit(board: Size): void {
    const old = this.layout?.board;
    if (old && (old.rows !== board.rows || old.cols !== board.cols)) this.zoom = undefined;
    const whole = this.printing && board.rows * board.cols <= 10_000;
    const room = whole ? { ...this.room, width: Math.min(this.room.width, 640), height: 900 } : this.room;
    const layout = new Layout(board, this.#frame, room, whole ? undefined : this.zoom);
    const tall = !whole && layout.height > room.height;
    const width = Math.min(layout.width + (tall ? SCROLLBAR : 0), room.width);
    const height = tall ? room.height : layout.height + (layout.width > width ? SCROLLBAR : 0);
    this.layout = layout;
    this.#place({ ...this.view, width, height });
  }

  #place({ x, y, width, height }: Box): void {
    const within = (at: number, spare: number) => (spare > 0 ? clamp(at, 0, spare + SCROLLBAR) : 0);
    this.view = {
      x: within(x, this.layout.width - width),
      y: within(y, this.layout.height - height),
      width,
      height,
    };
  }

  /** Whether zooming has a use: the board is shrunk, scrolls, or is zoomed already. */
  get zoomable(): boolean {
    return this.zoom !== undefined || this.layout.size < 24 || this.layout.height > this.view.height;
  }

  scrolled({ scrollLeft, scrollTop }: Element): void {
    this.view = { ...this.view, x: Math.round(scrollLeft), y: Math.round(scrollTop) };
    this.#host.requestUpdate();
  }

  #scrollTo(x: number, y: number): void {
    this.#place({ ...this.view, x, y });
    this.#moved = true;
    this.#host.requestUpdate();
  }

  /** Scrolls the board, never the page, just enough to show a cell. */
  reveal(cell: Cell): void {
    const { layout, view } = this;
    const { x, y } = layout.corner(cell);
    const reach = layout.size + SCROLLBAR + this.#frame.below;
    const left = clamp(view.x, x + reach - view.width, x - layout.left);
    const top = clamp(view.y, y + reach - view.height, y - layout.top);
    if (left !== view.x || top !== view.y) this.#scrollTo(left, top);
  }

  /** Zooms a step in or out, or back for 0, keeping the cell at a point of the view in place. */
  zoomBy(direction: number, at: Point = { x: this.view.width / 2, y: this.view.height / 2 }): void {
    const { layout, view } = this;
    const anchor = layout.nearest({ x: view.x + at.x, y: view.y + at.y });
    this.zoom = direction ? Math.round(layout.size * 1.25 ** direction) : undefined;
    this.fit(layout.board);
    const before = layout.corner(anchor);
    const after = this.layout.corner(anchor);
    this.#scrollTo(view.x + after.x - before.x, view.y + after.y - before.y);
  }

  /** Where the drawing is on screen just now, and how much the page has scaled it. */
  #onScreen(): Point & { scale: number } {
    const { x, y, width } = this.#find("svg").getBoundingClientRect();
    return { x, y, scale: width / this.view.width };
  }

  pointOf({ clientX, clientY }: MouseEvent): Point {
    const { x, y, scale } = this.#onScreen();
    return { x: (clientX - x) / scale, y: (clientY - y) / scale };
  }

  cellAt(event: MouseEvent): Cell | undefined {
    const { layout, view } = this;
    const at = this.pointOf(event);
    const cell = layout.nearest({ x: at.x + view.x, y: at.y + view.y });
    const { x, y } = layout.corner(cell);
    const inCell = [at.x + view.x - x, at.y + view.y - y].every(
      (offset) => offset >= 0 && offset < layout.size,
    );
    const inView =
      at.x >= layout.left &&
      at.x < view.width &&
      at.y >= (layout.wraps ? 0 : layout.top) &&
      at.y < view.height;
    return inCell && inView ? cell : undefined;
  }

  cellRect(cell: Cell): DOMRect {
    const { x, y, scale } = this.#onScreen();
    const corner = this.layout.corner(cell);
    const side = this.layout.size * scale;
    return new DOMRect(
      x + (corner.x - this.view.x) * scale,
      y + (corner.y - this.view.y) * scale,
      side,
      side,
    );
  }
}
