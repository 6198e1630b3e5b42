// The dialog that makes test sets.

import { html, type TemplateResult } from "lit";
import { batchOf } from "./batch.ts";
import { TEST_FILES } from "./formats.ts";
import { ABOUT } from "./games/index.ts";
import type { App } from "./model.ts";
import type { Opener } from "./opener.ts";
import { testSet } from "./test-set.ts";
import { dialog, download } from "./widgets.ts";

export function generator(app: App, opener: Opener): TemplateResult {
  const about = ABOUT[app.game];
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const form = new FormData(event.target as HTMLFormElement);
    const [seed, count] = [Number(form.get("seed")), Number(form.get("count"))];
    const file = (event.submitter as HTMLButtonElement).value as keyof typeof TEST_FILES | "";
    app.work(count * 1000, () => {
      const cases = testSet(app.engine, about, seed, count);
      if (file) download(`${app.game}-${seed}-${file}`, TEST_FILES[file](cases));
      else
        opener.list(
          batchOf(
            app.engine,
            cases.map(({ rows }) => ({ rows })),
          ),
        );
    });
  };
  return dialog(
    "tests",
    `Test set for ${about.title}`,
    html`<form @submit=${submit}>
    <p>Every tiny board, the extreme shapes, and random boards up to the contest’s ${about.contest.rows}×${about.contest.cols}.
      Each player wins half of them. The same seed gives the same set.</p>
    <p class="row">
      <label>Seed <input name="seed" type="number" required min="0" max="999999999" value="1"></label>
      <label>Boards <input name="count" type="number" required min="200" max="5000" value="200"></label>
    </p>
    <p><strong>1.</strong> Run your program on the inputs: the number of boards, then for each its height, its width and its rows.</p>
    <p class="row">
      <button value="inputs.txt" class="primary">Download inputs</button>
      <button value="answers.txt">Download answers</button>
      <button value="examples.txt">Both, as contest examples</button>
    </p>
    <p><strong>2.</strong> Paste what it prints, and go to the smallest board that it gets wrong.</p>
    <p><button value="">Check my outputs</button></p>
  </form>`,
  );
}
