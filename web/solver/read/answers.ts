import type { Game } from "../games.ts";
import type { Found } from "./notation.ts";

type Answer = number | string;

const NOT_OURS = "(?<!(?:your|my|actual|wrong|incorrect|received|participant.s) )";

/** Best first: a failing test names two answers, and only the expected one is wanted. */
const LABELS = [
  "returns|(?:expected|correct)(?:[ _]?(?:answer|output|results?|return|value))?|want",
  "(?:sample|example) output(?: #?\\d+(?=:?\\s*\\n))?",
  `${NOT_OURS}(?:answer|arg1)`,
  `${NOT_OURS}output`,
];

/** A line after which a lone number is an answer, even one that is written like a row. */
export const ANSWER_HEADING = /\b(?:returns|expected|answer|output|result)\b[\s#\d:*]*$/i;

/** The answer that goes with each board: after it, or before it in a text that puts them all there. */
export function findAnswers(
  text: string,
  boards: readonly Found[],
  { winners }: Game,
): (Answer | undefined)[] {
  const value = `(${winners?.join("|") ?? "\\d{1,8}"})\\b`;
  const labels = LABELS.map((label) => new RegExp(`\\b(?:${label})[\\s:="'\`“*]{1,12}${value}`, "i"));
  const onTheLine = `[ \\t)\\]},;:]{0,20}(?:={1,3}|->|=>|→|\\.to\\w{2,12}\\()?[ "'“]{0,4}`;
  // On a later line, `3)` is the number of the next example.
  const below = `[\\s\\]}\`"]{0,20}(?!\\d+\\))`;
  const bare = new RegExp(`^(?:${onTheLine}|${below})${value}["'”]? *(?:$|[\\r\\n\\t,;)\\]}#/])`);
  const asserted = new RegExp(`(?:_EQ|assertEquals?|AreEqual|assert_eq!)\\(\\s*"?${value}"?,[^;]*$`);

  const parse = (found?: string): Answer | undefined =>
    found && (winners?.find((name) => name.toLowerCase() === found.toLowerCase()) ?? Number(found));
  const gap = (index: number) => text.slice(boards[index - 1]?.end, boards[index]?.start).trimEnd();
  const named = (part: string) => parse(labels.map((label) => label.exec(part)?.[1]).find(Boolean));
  const after = (index: number) => {
    const part = gap(index + 1);
    return part ? (named(part) ?? parse(bare.exec(part)?.[1])) : undefined;
  };

  // Prose can say "returns 0" too, so a leading answer has to be close to its board.
  const before = (index: number) => named(gap(index).slice(-60));
  const leading = before(0) !== undefined && after(boards.length - 1) === undefined;
  return boards.map(
    (_, index) =>
      parse(asserted.exec(gap(index).slice(-120))?.[1]) ?? (leading ? before(index) : after(index)),
  );
}
