// Boards and settings in the fragment of an address. docs/links.md describes the format.

import { ATTRIBUTES, type Attribute, parseBoard } from "../board/options.ts";
import { GAMES, type GameName } from "../solver/games.ts";

export interface Link {
  game: GameName;
  rows?: readonly string[] | undefined;
  attributes: Partial<Record<Attribute, string>>;
}

/** A board with more cells than this is shared as a file. */
export const MAX_LINK_CELLS = 20_000;
/** Stands in the address for such a board. */
export const UNLINKED = "too-large";

export class LinkError extends Error {}

const DAMAGED = "This link is damaged or cut off. Ask for it again, whole.";
const TOO_LARGE = "This board is too large for a link. Ask for it as a file.";
const MAX_CELLS = 4096 * 4096;
const DIGITS = "0123456789abcdefghijklmnopqrstuv";

const cellsOf = (game: GameName): string => GAMES.find(({ name }) => name === game)?.cells ?? "";

/** FNV-1a, which notices any one changed character. */
function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(32).padStart(7, "0");
}

export function encodeBoard(game: GameName, rows: readonly string[]): string {
  const on = cellsOf(game).charCodeAt(1);
  const cols = rows[0]?.length ?? 0;
  const digits = new Uint8Array(Math.ceil((rows.length * cols) / 5));
  const cells = new Uint8Array(digits.length * 5);
  const encoder = new TextEncoder();
  for (const [at, row] of rows.entries()) encoder.encodeInto(row, cells.subarray(at * cols));
  // The sign of a difference, as a branch on random cells would be several times slower.
  const bit = (at: number) => (((cells[at] as number) ^ on) - 1) >>> 31;
  for (let digit = 0, at = 0; digit < digits.length; digit++, at += 5) {
    digits[digit] = DIGITS.charCodeAt(
      bit(at) * 16 + bit(at + 1) * 8 + bit(at + 2) * 4 + bit(at + 3) * 2 + bit(at + 4),
    );
  }
  const body = `${rows.length}x${cols}-${new TextDecoder().decode(digits)}`;
  return `${body}-${checksum(`${game}-${body}`)}`;
}

function decodeBoard(game: GameName, code: string): string[] {
  if (code === UNLINKED) throw new LinkError(TOO_LARGE);
  const [, body, height, width, digits = "", check] =
    /^(([1-9]\d*)x([1-9]\d*)-([0-9a-v]+))-([0-9a-v]{7})$/.exec(code) ?? [];
  const [rows, cols] = [Number(height), Number(width)];
  if (rows * cols > MAX_CELLS || rows > 4096) throw new LinkError(TOO_LARGE);
  if (digits.length !== Math.ceil((rows * cols) / 5) || check !== checksum(`${game}-${body}`)) {
    throw new LinkError(DAMAGED);
  }
  const letters = new TextEncoder().encode(cellsOf(game));
  const bytes = new Uint8Array(digits.length * 5);
  for (let at = 0; at < digits.length; at++) {
    const digit = Number.parseInt(digits.charAt(at), 32);
    for (let bit = 0; bit < 5; bit++) bytes[at * 5 + bit] = letters[(digit >> (4 - bit)) & 1] as number;
  }
  const cells = new TextDecoder().decode(bytes);
  return Array.from({ length: rows }, (_, row) => cells.slice(row * cols, (row + 1) * cols));
}

/** The version comes first and the board last, so that a link cut off anywhere is seen to be. */
export function formatLink(game: GameName, attributes: Link["attributes"], board: string): string {
  const settings = Object.entries(attributes).map(([name, value]) => `&${name}=${encodeURIComponent(value)}`);
  return `#v=1&game=${game}${settings.join("")}&board=${board}`;
}

/** Throws `LinkError`. The rows of a typed link are returned as they were typed. */
export function parseLink(fragment: string): Link {
  const fields = new URLSearchParams(fragment.replace(/^#/, "").replaceAll("&amp;", "&"));
  const [version, name, board] = ["v", "game", "board"].map((key) => fields.get(key) ?? undefined);
  if (version && version !== "1")
    throw new LinkError("This link is damaged, or from a later version of Gridnim.");
  const known = (key: string) => ["v", "game", "board", ...ATTRIBUTES].includes(key);
  const game = GAMES.find((game) =>
    name === undefined ? game.cells.includes(board?.trim()[0] ?? "") : game.name === name.toLowerCase(),
  )?.name;
  if (!game || (board === undefined && ![...fields.keys()].every(known))) throw new LinkError(DAMAGED);
  const attributes = Object.fromEntries(
    ATTRIBUTES.flatMap((key) => (fields.has(key) ? [[key, fields.get(key)]] : [])),
  );
  if (version === undefined && /^\d+x\d+-/.test(board ?? "")) throw new LinkError(DAMAGED);
  if (version !== undefined) return { game, attributes, rows: decodeBoard(game, board ?? "") };
  return { game, attributes, rows: board === undefined ? undefined : parseBoard(board) };
}
