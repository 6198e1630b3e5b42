import type { Game } from "../games.ts";
import type { Found } from "./notation.ts";

type Answer = number | string;

/** The answer that goes with each board: after it, or before it in a text that puts them all there. */
export function findAnswers(
  text: string,
  boards: readonly Found[],
  { winners }: Game,
): (Answer | undefined)[] {
  const value = `(${winners?.join("|") ?? "\\d{1,8}"})\\b`;
  const labelled = (label: string) => new RegExp(`\\b(?:${label})[\\s:="'\`“*]{1,12}${value}`, "i");
  // A failing test names two answers, and only the expected one is wanted.
  const labels = [
    labelled("returns|(?:expected|correct)(?:[ _]?(?:answer|output|results?|return|value))?|want"),
    labelled("(?<!your |my |actual |wrong )(?:answer|output|arg1)"),
  ];
  const bare = new RegExp(
    `^(?:[ \\t)\\]},;:=>→"'“-]{0,20}|[\\s\\]}\`"]{0,20}(?!\\d+\\)))${value}["'”]?[ \\t]*(?:$|[\\r\\n,;)\\]}])`,
  );

  const parse = (found?: string): Answer | undefined =>
    found && (winners?.find((name) => name.toLowerCase() === found.toLowerCase()) ?? Number(found));
  const gap = (index: number) => text.slice(boards[index - 1]?.end, boards[index]?.start);
  const named = (part: string) => parse(labels.map((label) => label.exec(part)?.[1]).find(Boolean));
  const after = (index: number) => named(gap(index + 1)) ?? parse(bare.exec(gap(index + 1))?.[1]);

  // Prose can say "returns 0" too, so a leading answer has to be close to its board.
  const before = (index: number) => named(gap(index).slice(-60));
  const leading = before(0) !== undefined && after(boards.length - 1) === undefined;
  return boards.map((_, index) => (leading ? before(index) : after(index)));
}
