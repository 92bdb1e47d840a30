// Run: the program runs once on the board on show, and what it prints is marked.

import { board, grid } from "../app/board.js";
import { ask } from "../app/engine.js";
import { enqueue } from "../app/queue.js";
import { perform } from "./jobs.js";
import { takeOutput } from "./output/model.js";
import { say } from "./program/model.js";
import { supported } from "./runner/driver.js";
import { TIME_LIMIT } from "./runner/runner.js";

/** The output of a larger board could pass for a flood. */
const MOST_CELLS = 1_000_000;
/** The start of a flood is enough to show what it is. */
const FLOOD_BYTES_SHOWN = 10_000;

export function run() {
  if (grid.value.rows * grid.value.cols > MOST_CELLS) {
    say({ key: "run.tooLarge", values: { most: MOST_CELLS } });
    return;
  }
  return perform(runOnBoard);
}

/** @param {import("./jobs.js").Job} job */
async function runOnBoard(job) {
  const { program, messages, warnings = [], hasInputFile } = job.compiled;
  if (!program) return job.tell({ key: "run.does-not-compile" }, messages);
  const input = await enqueue(async () => (await ask("text")).text());
  const boardOfRun = board.value;
  job.throwIfStopped();
  if (input === undefined) return job.end({ key: "judging.stopped" });
  const run = supported(await job.runner.run(input));
  job.throwIfStopped();
  if (board.value !== boardOfRun) return job.end({ key: "judging.stopped" });

  const { ending, output } = run;
  const shown = ending === "flooded" ? output.slice(0, FLOOD_BYTES_SHOWN) : output;
  const printed = await ask("decode", shown);
  await takeOutput(printed, job.program.text);
  let outcome = /** @type {string} */ (ending);
  if (ending === "finished" && !printed) outcome = "silent";
  else if (ending === "finished" && hasInputFile) outcome = "withFile";
  const note = {
    key: /** @type {import("../locales/index.js").Key} */ (`run.${outcome}`),
    // Rounded up to hundredths, so that no run takes 0 s.
    values: { seconds: Math.ceil(run.milliseconds / 10) / 100, limit: TIME_LIMIT },
    warnings: await ask("diagnoseWarnings", [...warnings, ...(run.warnings ?? [])]),
  };
  await job.tell(note, run.errors);
}
