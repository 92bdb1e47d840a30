// Run: the program runs once on the board on show, and what it prints is marked.

import { board, grid } from "../../app/board.js";
import { ask } from "../../app/engine.js";
import { TIME_LIMIT } from "../../runner/runner.js";
import { boardText, perform } from "./jobs.js";
import { takeOutput } from "./model.js";
import { say } from "./program.js";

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
  if (job.compileErrors !== null) {
    job.tell({ key: "run.does-not-compile", errors: job.compileErrors });
    return;
  }
  const input = await boardText();
  const boardOfRun = board.value;
  const { ending, milliseconds, output, errors } = await job.run(input);
  if (board.value !== boardOfRun) {
    say({ key: "judging.stopped" });
    return;
  }

  const shown = ending === "flooded" ? output.slice(0, FLOOD_BYTES_SHOWN) : output;
  const printed = await ask("decode", shown);
  await takeOutput(printed, job.program.text);
  let outcome = /** @type {string} */ (ending);
  if (ending === "finished" && !printed) outcome = "silent";
  else if (ending === "finished" && job.readsFile) outcome = "withFile";
  job.tell({
    key: /** @type {import("../../locales/index.js").Key} */ (`run.${outcome}`),
    // Rounded up to hundredths, so that no run takes 0 s.
    values: { seconds: Math.ceil(milliseconds / 10) / 100, limit: TIME_LIMIT },
    errors: await ask("digestErrors", errors),
    warnings: job.warnings,
  });
}
