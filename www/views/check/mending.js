// After a verdict: tries the changed programs that the worker asks for, and keeps the mend that it finds.

import { computed } from "@preact/signals-core";
import { ask } from "../../app/engine.js";
import { owned } from "../../basics/signals.js";
import { TIME_LIMIT } from "../../runner/runner.js";
import { isOnShow, onAnotherProgram } from "./program.js";

/** @import { Mend } from "#wasm" */
/** @import { Job } from "./jobs.js" */

/**
 * A search that has come to its end.
 * @typedef {object} Search
 * @property {string} text It is the program that was judged.
 * @property {Mend} [mend]
 */

const [lastSearch, setLastSearch] = owned(/** @type {Search | null} */ (null));

/** A mend belongs to the program that it was found for, so there is none once that has been edited. */
export const search = computed(() => (isOnShow(lastSearch.value?.text) ? lastSearch.value : null));

export function forgetMend() {
  setLastSearch(null);
}

export function setUpMending() {
  onAnotherProgram(forgetMend);
}

/**
 * It must be the job's last step, as it leaves the job with a changed program compiled.
 * @param {Job} job It has just been given its judgement.
 * @param {number[]} suspectedLines Edits of these are tried first.
 */
export async function searchForMend(job, suspectedLines = []) {
  job.throwIfStopped();
  if (!isOnShow(job.program.text)) return;
  job.isMending = true;
  job.outlivesEdits = false;

  const warnedLines = job.warnings.flatMap(({ line }) => line ?? []);
  let step = await ask(
    "startMending",
    job.program,
    [...suspectedLines, ...warnedLines],
    TIME_LIMIT,
  );
  if (step?.task) job.report({ key: "mend.starting" });
  while (step?.task) {
    const { task } = step;
    if (task.kind === "compile" && task.tried > 1) {
      job.report({ key: task.isBundle ? "mend.trying" : "mend.proving", values: task });
    }
    step = await ask("takeMendRun", await job.tryChange(task));
  }
  job.throwIfStopped();
  if (step) setLastSearch({ text: job.program.text, mend: step.mend });
}
