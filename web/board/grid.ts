// The board itself: a scrolling sheet, the drawing of what is in view, and its spoken counterpart.

import { html, nothing, svg, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { GAMES } from "../solver/games.ts";
import { IN_PART, LEGAL, ON, PARTNER, partValue, SAFE, WINS } from "../solver/marks.ts";
import type { Area } from "../solver/types.ts";
import { sameCell } from "../state/session.ts";
import { clamp } from "./layout.ts";
import { drawOverlay } from "./overlay.ts";
import { Pen } from "./pen.ts";
import type { Scene } from "./scene.ts";
import type { Feature, GameView } from "./view.ts";
import type { Viewport } from "./viewport.ts";

/** What a screen reader says of the cell at the cursor: no more than the eye is shown. */
function describe({
  position,
  session,
  input: { cursor },
  options: { show, highlight },
  say,
}: Scene): string {
  const { picked } = session.attention;
  const marks = position.marksAt(cursor, picked);
  return [
    say("cell", { ...cursor }),
    say(marks & ON ? "on" : "off"),
    show.has("moves") && marks & WINS && say("wins"),
    show.has("moves") && marks & LEGAL && !(marks & SAFE) && say("cuts"),
    show.has("values") && marks & IN_PART && say("worth", { value: partValue(marks) }),
    sameCell(cursor, picked) && say("picked"),
    marks & PARTNER && say("partner"),
    highlight.some((cell) => sameCell(cell, cursor)) && say("highlighted"),
  ]
    .filter(Boolean)
    .join(", ");
}

/** The cells in view with their numbers. They are drawn afresh only when `state` changes. */
function picture(
  game: GameView,
  { layout, view, printing }: Viewport,
  show: ReadonlySet<Feature>,
  marksOf: (area: Area) => Int32Array,
  state: unknown[],
  overlay?: (pen: Pen) => void,
): TemplateResult {
  const bands = layout.bands(view);
  const layer = (draw: (pen: Pen) => void, marked = false) => {
    const marks = (band: Area) => (marked ? marksOf(band) : new Int32Array());
    const pen = new Pen(
      layout,
      view,
      bands.map((band) => ({ ...band, marks: marks(band) })),
      printing,
    );
    draw(pen);
    return pen.shapes;
  };
  const place = [
    layout.size,
    layout.perLine,
    layout.board.rows,
    layout.board.cols,
    printing,
    ...Object.values(view),
  ];
  // Once the sheet has scrolled, cells slide under the numbers.
  const x = view.x && layout.left;
  const y = view.y && !layout.wraps ? layout.top : 0;
  const { width, height } = view;
  return html`<svg width=${width} height=${height} viewBox="0 0 ${width} ${height}" aria-hidden="true"
    .style=${`--stroke:${clamp(layout.size / 16, 1.25, 3)}px`}>${svg`
    <svg x=${x} y=${y} width=${width} height=${height} viewBox="${x} ${y} ${width} ${height}">
      ${guard([...state, show, ...place], () => layer((pen) => game.draw(pen, show), true))}
      ${overlay ? layer(overlay) : nothing}
    </svg>
    ${guard(place, () => layer((pen) => pen.numbers()))}`}</svg>`;
}

/** A board drawn from its text alone, for when the solver cannot run. */
export function stillPicture(
  game: GameView,
  viewport: Viewport,
  rows: readonly string[],
): TemplateResult | undefined {
  if (!rows[0]) return undefined;
  viewport.fit({ rows: rows.length, cols: rows[0].length });
  const on = GAMES.find(({ name }) => name === game.name)?.cells[1];
  const marksOf = ({ row, col, rows: height, cols }: Area) =>
    new Int32Array(height * cols).map((_, at) =>
      rows[row + Math.floor(at / cols)]?.[col + (at % cols)] === on ? ON : 0,
    );
  return picture(game, viewport, new Set(), marksOf, [rows]);
}

export function grid(game: GameView, scene: Scene): TemplateResult {
  const { position, session, viewport, input, options, say, act } = scene;
  const { layout, view } = viewport;
  const { rows, cols } = position;
  const { picked } = session.attention;
  const pointer = (event: PointerEvent) => input.pointer(event, scene);
  const focus = ({ type, target }: FocusEvent) => {
    if (type === "blur") act(() => (input.pointed = undefined));
    else if ((target as Element).matches(":focus-visible")) viewport.reveal(input.cursor);
  };
  const label = describe(scene);
  // A new id makes screen readers speak again, so the id changes with what there is to say.
  const id = label.replace(/\s/g, "");
  const marksOf = (area: Area) => position.marks(area, picked);
  return html`<div class="scroller" role="grid" tabindex="0" aria-activedescendant=${id}
    aria-label=${say("grid", { title: say("title"), rows, cols })} aria-rowcount=${rows} aria-colcount=${cols}
    .style=${`width:${view.width}px;height:${view.height}px`}
    @scroll=${(event: Event) => viewport.scrolled(event.target as Element)}
    @wheel=${(event: WheelEvent) => input.wheel(event, scene)} @focus=${focus} @blur=${focus}>
    <div class="sheet" .style=${`width:${layout.width}px;height:${layout.height}px`} @pointerdown=${pointer}
      @pointermove=${pointer} @pointerup=${pointer} @pointercancel=${pointer} @pointerleave=${pointer}>
      <div class="pin">
        ${picture(game, viewport, options.show, marksOf, [position, picked], (pen) => drawOverlay(pen, scene))}
        <div class="spoken" role="row" aria-rowindex=${input.cursor.row + 1}>
          ${keyed(id, html`<div role="gridcell" id=${id} aria-colindex=${input.cursor.col + 1}>${label}</div>`)}
        </div>
      </div>
    </div>
  </div>`;
}
