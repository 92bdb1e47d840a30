// Traces the program on the boards that the worker asks for, to learn its arrays and to find a fault.

import { problem } from "../../../app/board.js";
import { ask } from "../../../app/engine.js";
import { TRACE_LIMITS } from "../../../runner/runner.js";

/** @import { Run } from "../../../runner/runner.js" */
/** @import { Job } from "../jobs.js" */

/** A solution takes about 3,000 steps on the largest of those boards. */
const MOST_STEPS = 100_000;

/**
 * Gives the names of the arrays that are worth following, and the board that shows a fault, if any.
 * @param {Job} job
 * @param {boolean} seeksFault
 */
export async function inquire(job, seeksFault) {
  const options = { ...TRACE_LIMITS, steps: MOST_STEPS, wanted: null, logsReads: true };
  let question = await ask("startInquiry", problem.value.id, seeksFault);
  while (question) {
    const run = await job.trace({ ...options, ...question });
    question = await ask("answerInquiry", logOf(job, run));
    job.throwIfStopped();
  }
  return ask("concludeInquiry");
}

/**
 * All that the worker needs of a traced run.
 * @param {Job} job
 * @param {Run} run
 */
export function logOf(job, { log, output, ending, errors }) {
  if (!log) return undefined;
  return { ...log, output, ending, line: job.language.lineIn(errors) ?? 0 };
}
