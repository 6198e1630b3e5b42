import { loadEngine } from "../../web/solver/engine.ts";
import { Position } from "../../web/solver/position.ts";

const seed = Number(process.env.SEED ?? 0);

const engines = { lightbulb: await loadEngine("lightbulb"), path: await loadEngine("path") };

/** A random board whose rows are separate strings, as a caller's would be. */
export function board(game, rows, cols, percent, variant = 0) {
  const position = Position.random(engines[game], { rows, cols }, percent, seed + variant);
  return JSON.parse(JSON.stringify(position.toRows()));
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * Median microseconds per call of each task. Tasks take turns, so that noise hits them alike, and
 * go round the inputs, so that a branch predictor cannot learn one.
 */
export function race(inputs, tasks) {
  const names = Object.keys(tasks);
  const rounds = Array.from({ length: 10 }, () =>
    names.map((name) => {
      const task = tasks[name];
      const start = performance.now();
      let calls = 0;
      for (let batch = 1; performance.now() - start < 15; batch *= 2) {
        for (let call = 0; call < batch; call++) task(inputs[calls++ % inputs.length]);
      }
      return ((performance.now() - start) * 1000) / calls;
    }),
  );
  return Object.fromEntries(
    names.map((name, at) => [name, median(rounds.slice(1).map((round) => round[at]))]),
  );
}

const figure = (value) => Number(value.toPrecision(value < 10 ? 2 : 3)).toLocaleString("en");

export const time = (micros) => (micros < 1000 ? `${figure(micros)} µs` : `${figure(micros / 1000)} ms`);
export const ratio = (value) => `${figure(value)}×`;
export const label = (game, rows, cols, percent) =>
  `${game} ${rows}×${cols.toLocaleString("en")}, ${percent}%`;

export const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

/** Starts a Markdown table. */
export function table(title, ...columns) {
  console.log(`\n### ${title}\n`);
  row(...columns);
  row(...columns.map(() => "---"));
}
