// Judge: runs the program on each board that the worker asks for, and keeps what was found.

import { problem } from "../../app/board.js";
import { ask } from "../../app/engine.js";
import { view } from "../../app/view.js";
import { owned } from "../../basics/signals.js";
import { LANGUAGES } from "../../common/languages.js";
import { TIME_LIMIT } from "../../runner/runner.js";
import { markLine } from "./editor.js";
import { showFailure } from "./found-board.js";
import { perform } from "./jobs.js";
import { onAnotherProgram, program, say } from "./program.js";

/** @import { Activity, Job } from "./jobs.js" */

/**
 * @typedef {object} Judged
 * @property {import("../../common/program.js").Program} program
 * @property {import("#wasm").JudgementFacts} [facts] There are none if it does not compile.
 * @property {string} errors
 */

const [judged, setJudged] = owned(/** @type {Judged | null} */ (null));

export { judged };

export function setUpJudging() {
  onAnotherProgram(() => setJudged(null));
}

export function judge() {
  setJudged(null);
  return perform(async (job) => {
    if (job.compileErrors !== null) {
      conclude({ program: job.program, errors: job.compileErrors });
      return;
    }
    const facts = await runTests(job);
    job.throwIfStopped();
    if (!facts) {
      say({ key: "judging.stopped" });
      return;
    }
    if (view.value.id === "check") await showFailure(facts);
    job.throwIfStopped();
    conclude({ program: job.program, facts, errors: facts.failure?.errors ?? "" });
  });
}

/** @param {Job} job */
async function runTests(job) {
  let readsFile = false;
  let task = await ask("startJudging", problem.value.id);
  while (task) {
    job.report(activityOf(task));
    const run = await job.run(task.input);
    if (run.readsFile) readsFile = true;
    task = await ask("takeRun", run);
  }
  // A job that was stopped must not take the judgement of the one after it.
  job.throwIfStopped();
  return ask("finishJudging", { ...job.program, readsFile, timeLimitSeconds: TIME_LIMIT });
}

/**
 * @param {import("#wasm").Task} task
 * @returns {Activity}
 */
function activityOf({ done, total, test }) {
  if (!test) return { key: "judging.searching" };
  return { key: "judging.test", values: { number: done + 1, total, test }, done, total };
}

/** @param {Judged} result */
function conclude(result) {
  setJudged(result);
  if (result.program.text === program.value.text) markLine("wrong", faultyLine(result));
}

/** @param {Judged} result */
export const faultyLine = ({ program, errors }) => LANGUAGES[program.language].lineIn(errors);
