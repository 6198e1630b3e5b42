import { MESSAGES } from "../solver/errors.ts";
import type { Details, Phrase } from "../solver/phrase.ts";
import { fill } from "../solver/phrase.ts";

const SHARED = {
  ...MESSAGES,
  noBoard: "This board needs a board attribute: rows joined by “/”.",
  badAttribute: "“{value}” does not suit the {name} attribute. Use {allowed}.",
  blocked:
    "The solver cannot start: the page’s Content Security Policy needs 'wasm-unsafe-eval' in script-src.",
  unsupported: "This board needs Chrome 123, Firefox 120, Safari 17.5 or a later browser.",

  firstWins: "{first} (moves first) wins: {count} winning {count|move|moves}",
  secondWins: "{second} (moves second) wins: no winning moves",
  answer: "Contest answer:",
  grid: "{title} board, {rows} by {cols}",
  cell: "Row {row}, column {col}",
  wins: "starts a winning move",
  partner: "can be toggled",
  picked: "picked",
  highlighted: "highlighted",
  worth: "value {value}",

  undo: "Undo",
  redo: "Redo",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  zoomReset: "Fit",
  inspect: "Inspect",

  move: "({row}, {col})",
  pair: "({row}, {col}) → ({toggleRow}, {toggleCol})",
  moves: "Winning moves",
  noMoves: "None: every move loses.",
  previous: "Previous",
  next: "Next",
  from: "From move",
  of: "of {count}",

  why: "Why",
  valueColumn: "Value",
  binaryColumn: "Binary",
  others: "{count} {count|other|others}; equal values cancel",
  total: "XOR: the nimber",
  whyWon: "The nimber is not 0, so some move makes it 0. Point at a move to see what it does.",
  whyLost: "The nimber is 0, so every move loses. Point at any move to see the reply that beats it.",
  mex: "{part} can move to {values}. The least value missing, the mex, is {value}.",
  stuck: "{part} has no safe move, so it is worth 0.",
  moveWins: "{move} takes the nimber from {before} to 0, and wins.",
  moveLoses: "{move} takes the nimber from {before} to {after}, and loses to {reply}.",

  you: "{name} (you)",
  computer: "{name} (computer)",
  toMove: "{player} to move.",
  played: "{player} played {move}.",
  ahead: "{player} wins with best play.",
  paused: "Redo to go on.",
  gameOver: "Game over: {winner} wins.",
  noMoveLeft: "{loser} has no move.",
  toggleNothing: "Toggle nothing",
  cancel: "Cancel",
  rematch: "Rematch",
  history: "Moves",
  start: "Start",
  threw: "threw the win away; {move} wins",

  hint: "Hint",
  hintNimber: "The nimber is {nimber}. It is the XOR of the values, and a winning move makes it 0.",
  hintLost: "The nimber is 0: no move wins.",
  hintPart: "{part} has a winning move.",
  hintMove: "Play {move}.",

  puzzle: "Find a winning move, or say that there is none.",
  none: "No move wins",
  retry: "Try again",
  rightMove: "Right: {move} wins.",
  rightNone: "Right: every move loses.",
  wrongMove: "Not that one: {move} loses to {reply}.",
  wrongNone: "Not so: there is a winning move.",
};

type Needed = "title" | "first" | "second" | "on" | "off" | "part" | "partColumn";
/** For games with moves in two steps, and for those with moves that lose on the spot. */
type Optional = "move" | "pick" | "cuts" | "moveCuts" | "lostByCut";

/** What a game says for itself. In the table, these keys follow the game's name and a dot. */
export type GameWords = Record<Needed, Phrase> & Partial<Record<Optional, Phrase>>;

export type Say = (key: keyof typeof SHARED | keyof GameWords, details?: Details) => string;

/** All wording of all boards on the page. */
export const words: Record<string, Phrase> = { ...SHARED };

export const speaker =
  (game: string): Say =>
  (key, details) =>
    fill(words[`${game}.${key}`] ?? words[key] ?? "", details);
