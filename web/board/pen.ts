import { nothing, type SVGTemplateResult, svg } from "lit";
import type { Area, Move } from "../solver/types.ts";
import type { Band, Box, Layout, Point } from "./layout.ts";

/** A band with the marks of its cells, row by row. */
type MarkedBand = Band & { marks: Int32Array };

type Test = (marks: number) => unknown;

/** Up to this many cells in view, every shape is drawn by itself, which is sharpest. */
const FEW_CELLS = 500;

const round = (value: number): number => Math.round(value * 100) / 100;

/** Glyphs are path data that starts from the centre of a cell. */
export const disc = (radius: number): string => {
  const r = round(radius);
  return `m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
};

export const square = (half: number): string => {
  const r = round(half * 0.22);
  const side = round(2 * (half - r));
  const turn = (x: number, y: number) => `a${r} ${r} 0 0 1 ${x} ${y}`;
  return `m${-side / 2} ${-half}h${side}${turn(r, r)}v${side}${turn(-r, r)}h${-side}${turn(-r, -r)}v${-side}${turn(r, -r)}z`;
};

/** Collects the SVG for the cells in view. A shape's `kind` is its CSS class and its part name. */
export class Pen {
  readonly shapes: SVGTemplateResult[] = [];
  readonly layout: Layout;
  readonly bands: MarkedBand[];
  readonly #view: Box;
  readonly #tiled: boolean;

  constructor(layout: Layout, view: Box, bands: MarkedBand[], printing = false) {
    this.layout = layout;
    this.bands = bands;
    this.#view = view;
    this.#tiled = !printing && bands.reduce((sum, band) => sum + band.marks.length, 0) > FEW_CELLS;
  }

  path(kind: string, d: string): void {
    this.shapes.push(svg`<path class=${kind} part=${kind} d=${d}/>`);
  }

  text(kind: string, x: number, y: number, text: string | number, size?: number): void {
    this.shapes.push(
      svg`<text class=${kind} part=${kind} x=${x} y=${y} font-size=${size ?? 11}>${text}</text>`,
    );
  }

  /** Visits each cell in view with its centre. */
  each(visit: (marks: number, x: number, y: number, band: MarkedBand, index: number) => void): void {
    const { size } = this.layout;
    for (const band of this.bands) {
      band.marks.forEach((marks, index) => {
        visit(
          marks,
          band.x + ((index % band.cols) + 0.5) * size,
          band.y + (Math.floor(index / band.cols) + 0.5) * size,
          band,
          index,
        );
      });
    }
  }

  /**
   * Draws a glyph on each cell that passes a test. Many cells are drawn as rectangles filled with a
   * pattern of the glyph, one path a row: without a GPU, nothing else keeps up with the frame rate.
   */
  stamp(kind: string, glyph: string, test: Test): void {
    const { size } = this.layout;
    if (this.#tiled) {
      const d = `M${size / 2} ${size / 2}${glyph}`;
      this.shapes.push(
        svg`<pattern id=${kind} width=${size} height=${size} patternUnits="userSpaceOnUse"><path class=${kind} part=${kind} d=${d}/></pattern>`,
      );
      this.fill(`url(#${kind})`, test);
    } else {
      let d = "";
      this.each((marks, x, y) => {
        if (test(marks)) d += `M${x} ${y}${glyph}`;
      });
      this.path(kind, d);
    }
  }

  /** Fills the whole of each cell that passes a test. */
  fill(paint: string, test: Test, opacity?: number): void {
    const { size } = this.layout;
    for (const { x, y, rows, cols, marks } of this.bands) {
      const paths = Array.from({ length: rows }, (_, row) => {
        let d = "";
        for (let col = 0, run = 0; col <= cols; col++) {
          if (col < cols && test(marks[row * cols + col] as number)) run += size;
          else if (run > 0) {
            d += `M${col * size} ${row * size}v${size}h${-run}v${-size}`;
            run = 0;
          }
        }
        return svg`<path d=${d}/>`;
      });
      this.shapes.push(
        svg`<g class="tiles" transform="translate(${x} ${y})" fill=${paint} fill-opacity=${opacity ?? nothing}>${paths}</g>`,
      );
    }
  }

  /** Outlines as much of an area as is in view. */
  box(kind: string, area: Area): void {
    const { size } = this.layout;
    for (const band of this.bands) {
      const first = Math.max(area.col, band.col);
      const width = (Math.min(area.col + area.cols, band.col + band.cols) - first) * size;
      const corner = `M${band.x + (first - band.col) * size} ${band.y + (area.row - band.row) * size}`;
      if (width > 0) this.path(kind, `${corner}h${width}v${area.rows * size}h${-width}z`);
    }
  }

  #centre(cell: Move): Point {
    const { x, y } = this.layout.corner(cell);
    return { x: x - this.#view.x + this.layout.size / 2, y: y - this.#view.y + this.layout.size / 2 };
  }

  /** A ring on a move's cell, and an arrow, bowed to clear the cells between, to the one it toggles. */
  move(kind: string, move: Move): void {
    const radius = this.layout.size * 0.44;
    const from = this.#centre(move);
    let d = `M${from.x} ${from.y}${disc(radius)}`;
    if (move.toggle) {
      const to = this.#centre(move.toggle);
      const bow = Math.min(radius * 1.7, (to.x - from.x + to.y - from.y) * 0.4);
      const along = to.y === from.y;
      const bend = { x: (from.x + to.x) / 2 + (along ? 0 : bow), y: (from.y + to.y) / 2 + (along ? bow : 0) };
      const toward = (point: Point, reach: number, turn = 0): Point => {
        const angle = Math.atan2(bend.y - point.y, bend.x - point.x) + turn;
        return { x: round(point.x + reach * Math.cos(angle)), y: round(point.y + reach * Math.sin(angle)) };
      };
      const at = ({ x, y }: Point) => `${x} ${y}`;
      const tip = toward(to, radius * 0.55);
      const barb = (turn: number) => at(toward(tip, 3 + radius * 0.25, turn));
      d += `M${at(toward(from, radius))}Q${at(bend)} ${at(tip)}M${barb(0.55)}L${at(tip)} ${barb(-0.55)}`;
    }
    this.path(kind, d);
  }

  /** Row and column numbers, as densely as they fit. */
  numbers(): void {
    const { size, left, top, wraps, board } = this.layout;
    const every = (room: number) => [1, 2, 5, 10, 20, 50].find((step) => step * size >= room) ?? 100;
    const colStep = every(8 + 7 * `${board.cols - 1}`.length);
    for (const { x, y, row, col, rows, cols } of this.bands) {
      for (let at = 0; at < cols; at++) {
        const centre = x + (at + 0.5) * size;
        if ((col + at) % colStep === 0 && centre > left)
          this.text("number", centre, (wraps ? y : top) - 9, col + at);
      }
      for (let at = 0; at < rows; at++) {
        const centre = y + (at + 0.5) * size;
        if ((row + at) % every(16) === 0 && (wraps || centre > top))
          this.text("number", left / 2 - 2, centre, row + at);
      }
    }
  }
}
