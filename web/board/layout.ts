import type { Area, Cell, Size } from "../solver/types.ts";

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** What a game asks of the layout. Lengths are in CSS pixels. */
export interface Frame {
  /** Whether a wide board breaks into lines instead of scrolling sideways. */
  wraps: boolean;
  /** Room under each line. */
  below: number;
  /** The smallest cell that zooming out reaches. */
  least: number;
  /** A board is fitted with cells down to this size; one that needs smaller gets `usual` ones. */
  fitted: number;
  usual: number;
}

/** What the page allows: the width, the greatest height and the largest cell. */
export interface Room {
  width: number;
  height: number;
  cell: number;
}

/** The cells in view on one line, and where their top left corner is in the view. */
export type Band = Area & Point;

export const SCROLLBAR = 16;
/** Firefox lays out nothing taller than about 17 million pixels. */
const TALLEST = 16e6;
const MARGIN = 8;

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(value, most));

/** Where every cell lies on the whole sheet. Cells, marks and clicks all use this one geometry. */
export class Layout {
  readonly board: Size;
  readonly wraps: boolean;
  /** Room for the row and the column numbers. */
  readonly left: number;
  readonly top = 20;
  /** The side of a cell. */
  readonly size: number;
  readonly perLine: number;
  readonly lineHeight: number;
  readonly width: number;
  readonly height: number;

  constructor(board: Size, frame: Frame, room: Room, zoom?: number) {
    const { rows, cols } = board;
    this.board = board;
    this.wraps = frame.wraps;
    this.left = 10 + 7 * `${rows - 1}`.length;
    const across = room.width - this.left - MARGIN;
    const down = room.height - this.top - frame.below;
    const fit = Math.floor(Math.min(across / cols, Math.max(down / rows, frame.wraps ? frame.fitted : 0)));
    let size = zoom ?? Math.floor(Math.min(fit >= frame.fitted ? fit : frame.usual, room.cell));
    size = clamp(size, frame.least, 96) + 1;
    do {
      this.size = --size;
      const fits = Math.max(1, Math.floor((across - SCROLLBAR) / size));
      this.perLine = !frame.wraps || cols * size <= across ? cols : fits - (fits > 15 ? fits % 5 : 0);
      this.lineHeight = this.top + rows * size + frame.below;
      this.height = Math.ceil(cols / this.perLine) * this.lineHeight;
    } while (this.height > TALLEST && size > frame.least);
    this.width = this.left + this.perLine * size + MARGIN;
  }

  corner({ row, col }: Cell): Point {
    const line = Math.floor(col / this.perLine);
    return {
      x: this.left + (col % this.perLine) * this.size,
      y: line * this.lineHeight + this.top + row * this.size,
    };
  }

  /** The cell nearest to a point. */
  nearest({ x, y }: Point): Cell {
    const { rows, cols } = this.board;
    const line = Math.floor(clamp(y, 0, this.height - 1) / this.lineHeight);
    const along = clamp(Math.floor((x - this.left) / this.size), 0, this.perLine - 1);
    return {
      row: clamp(Math.floor((y - line * this.lineHeight - this.top) / this.size), 0, rows - 1),
      col: Math.min(line * this.perLine + along, cols - 1),
    };
  }

  bands(view: Box): Band[] {
    const first = this.nearest({ x: view.x + this.left, y: view.y + (this.wraps ? 0 : this.top) });
    const last = this.nearest({ x: view.x + view.width, y: view.y + view.height });
    const bands: Band[] = [];
    const { row, rows } = this.wraps
      ? { row: 0, rows: this.board.rows }
      : { row: first.row, rows: last.row - first.row + 1 };
    for (let col = first.col; col <= last.col; col += this.perLine) {
      const { x, y } = this.corner({ row, col });
      bands.push({
        row,
        col,
        rows,
        cols: Math.min(this.perLine, last.col - col + 1),
        x: x - view.x,
        y: y - view.y,
      });
    }
    return bands;
  }
}
