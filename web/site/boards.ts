// Between links and elements.

import "../elements.ts";
import type { GameElement } from "../board/element.ts";
import { ATTRIBUTES, DEFAULTS, parseOptions } from "../board/options.ts";
import { speaker } from "../board/words.ts";
import type { Engine } from "../solver/engine.ts";
import type { GameName } from "../solver/games.ts";
import type { Position } from "../solver/position.ts";
import { encodeBoard, type Link, MAX_LINK_CELLS } from "./link.ts";

export const createBoard = (game: GameName): GameElement => document.createElement(`${game}-game`);

/** Throws if an element could not show the link. */
export function checkLink(engine: Engine, { game, rows, attributes }: Link): void {
  if (rows) engine.write(rows);
  const { mistake } = parseOptions(attributes);
  if (mistake) throw new Error(speaker(game)("badAttribute", mistake));
}

export function applyLink(element: GameElement, { rows, attributes }: Link): void {
  // Only in edit mode is a board always taken as a new one.
  element.mode = "edit";
  if (rows) element.board = rows;
  for (const name of ATTRIBUTES)
    Object.assign(element, { [name]: attributes[name]?.toLowerCase() ?? DEFAULTS[name] });
}

/** The attributes of an element that differ from their defaults. */
export function attributesOf(element: GameElement): Link["attributes"] {
  const given = ATTRIBUTES.filter((name) => (element[name] ?? DEFAULTS[name]) !== DEFAULTS[name]);
  return Object.fromEntries(given.map((name) => [name, `${element[name]}`]));
}

export const fitsInLink = ({ rows, cols }: Position): boolean => rows * cols <= MAX_LINK_CELLS;

const codes = new WeakMap<Position, string>();

export function codeOf(position: Position): string {
  if (!codes.has(position))
    codes.set(position, encodeBoard(position.engine.game.name as GameName, position.toRows()));
  return codes.get(position) as string;
}
