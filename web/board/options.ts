import type { Details } from "../solver/phrase.ts";
import type { Cell, Size } from "../solver/types.ts";
import type { Settings } from "../state/session.ts";
import type { Feature } from "./view.ts";

/** An element's attributes, all but `board`, checked and with their defaults. */
export interface Options extends Settings {
  show: ReadonlySet<Feature>;
  highlight: Cell[];
  theme: string;
  /** The first attribute that made no sense. */
  mistake?: Details | undefined;
}

/** What a property reads as while its attribute is absent. */
export const DEFAULTS = {
  mode: "edit",
  show: null,
  opponent: "perfect",
  first: "reader",
  highlight: null,
  theme: null,
  seed: null,
  level: null,
};

export type Attribute = keyof typeof DEFAULTS;
export const ATTRIBUTES = Object.keys(DEFAULTS) as Attribute[];

const FEATURES = ["verdict", "moves", "values", "why", "history"] as const;
export const DEFAULT_SHOW = { edit: "verdict moves", view: "verdict moves", play: "history", puzzle: "" };

export function parseOptions(source: Partial<Record<Attribute, unknown>>, board?: Size): Options {
  let mistake: Details | undefined;
  const text = (name: Attribute) => `${source[name] ?? ""}`.trim().toLowerCase();
  const complain = (name: Attribute, value: string, allowed: string) => {
    mistake ??= { name, value, allowed };
  };
  function oneOf<T extends string>(name: Attribute, allowed: readonly [T, ...T[]], value = text(name)): T {
    if (allowed.includes(value as T)) return value as T;
    if (value) complain(name, value, allowed.filter(Boolean).join(", "));
    return allowed[0];
  }

  const mode = oneOf("mode", ["edit", "play", "puzzle", "view"]);
  const features =
    ((source.show ?? null) === null ? DEFAULT_SHOW[mode] : text("show")).match(/[^\s,]+/g) ?? [];
  const highlight = (
    text("highlight")
      .replace(/\s*,\s*/g, ",")
      .match(/\S+/g) ?? []
  ).map((value) => {
    const [row = Infinity, col = Infinity] = /^(\d+),(\d+)$/.exec(value)?.slice(1).map(Number) ?? [];
    const { rows = 1, cols = 1 } = board ?? {};
    if (row === Infinity || (board && (row >= rows || col >= cols))) {
      complain("highlight", value, `0,0 … ${rows - 1},${cols - 1}`);
    }
    return { row, col };
  });
  const seed = text("seed");
  if (!/^\d{0,9}$/.test(seed)) complain("seed", seed, "0 … 999999999");
  const options = {
    mode,
    show: new Set(features.map((value) => oneOf("show", FEATURES, value))),
    opponent: oneOf("opponent", ["perfect", "casual", "human"]),
    first: oneOf("first", ["reader", "opponent"]),
    highlight,
    theme: oneOf("theme", ["", "light", "dark"]),
    seed: seed ? Number(seed) : undefined,
    level: Number(oneOf("level", ["1", "2", "3"])),
  };
  return { ...options, mistake };
}

/** The rows in a `board` attribute or property. */
export function parseBoard(board: string | readonly string[]): readonly string[] {
  if (Array.isArray(board)) return board;
  const text = `${board}`.trim().replace(/\/$/, "");
  return text.split(text.includes("/") ? "/" : "\n", 5000).map((row) => row.trim());
}
