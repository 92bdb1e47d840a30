// Judge: runs the program on each board that the worker asks for, and keeps what was found.

import { problem, source } from "../../app/board.js";
import { boardsAsked } from "../../app/changes.js";
import { ask } from "../../app/engine.js";
import { view } from "../../app/view.js";
import { owned } from "../../basics/signals.js";
import { LANGUAGES } from "../../common/languages.js";
import { t } from "../../locales/index.js";
import { TIME_LIMIT } from "../../runner/runner.js";
import { wordAdvice } from "./advice.js";
import { markLine } from "./editor.js";
import { isAboutToType, showFailure } from "./found-board.js";
import { perform } from "./jobs.js";
import { forgetMend, searchForMend } from "./mending.js";
import { output, takeOutput } from "./model.js";
import { isOnShow, onAnotherProgram, say } from "./program.js";
import { showWrongStep } from "./watch/wrong-step.js";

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
  forgetMend();
  const before = { source: source.value, boards: boardsAsked.value, output: output.value };
  /** @param {Job} job */
  async function work(job) {
    const facts = job.compileErrors === null ? await runTests(job) : undefined;
    job.throwIfStopped();
    if (!facts && job.compileErrors === null) {
      say({ key: "judging.stopped" });
      return;
    }
    if (facts?.failure && job.hasShortLong) {
      say({ key: "judged.long", offersCommand: true });
      return;
    }
    // The verdict takes the place of what an earlier output said.
    const hasSameOutput = output.value === before.output;
    if (hasSameOutput) takeOutput("");
    const hasSameBoard = source.value === before.source && boardsAsked.value === before.boards;
    const mayReplaceBoard = hasSameBoard && hasSameOutput && !isAboutToType();
    const showsFailure = facts && mayReplaceBoard && view.value.id === "check";
    if (showsFailure) await showFailure(facts, job.program.text);
    job.throwIfStopped();
    // Where a program trips over the other problem's input, no line of it is at fault.
    const isMisfit = facts?.advice.some(({ kind }) => kind === "otherProblem");
    const errors = isMisfit ? "" : (job.compileErrors ?? facts?.failure?.errors ?? "");
    conclude({ program: job.program, facts, errors });
    const suspectedLines = showsFailure ? await showWrongStep(job, facts) : [];
    if (facts) await searchForMend(job, suspectedLines);
  }
  return perform(work, { outlivesEdits: true });
}

/** @param {Job} job */
async function runTests(job) {
  let task = await ask("startJudging", problem.value.id);
  while (task) {
    job.report(activityOf(job, task));
    const run = task.isOtherProblem ? await job.tryOut(task.input) : await job.run(task.input);
    task = await ask("takeRun", run);
  }
  // A job that was stopped must not take the judgement of the one after it.
  job.throwIfStopped();
  const { readsFile, warnings } = job;
  return ask("finishJudging", {
    language: job.program.language,
    readsFile,
    warnings,
    timeLimitSeconds: TIME_LIMIT,
  });
}

/**
 * @param {Job} job
 * @param {import("#wasm").Task} task
 * @returns {Activity}
 */
function activityOf(job, task) {
  const { done, total, isSearching, isSecondTry, isRightOnSmall, quadratic } = task;
  function known() {
    // After an edit, a "✓" would seem to be about the new text.
    if (!isOnShow(job.program.text)) return [t("judging.earlier")];
    const sentences = [];
    if (isRightOnSmall) sentences.push(t("judging.rightOnSmall"));
    if (quadratic) sentences.push(`△ ${wordAdvice({ kind: "quadratic", ...quadratic })}`);
    if (isSecondTry) sentences.push(t("judging.secondTry"));
    return sentences;
  }
  if (isSearching) return { key: "judging.searching", known };
  return { key: "judging.test", values: { number: done + 1, total }, done, total, known };
}

/** @param {Judged} result */
function conclude(result) {
  setJudged(result);
  if (isOnShow(result.program.text)) markLine("wrong", faultyLine(result));
}

/** @param {Judged} result */
export function faultyLine({ program, facts, errors }) {
  const overrun = facts?.failure && facts.warnings.find(({ kind }) => kind === "overrun");
  return LANGUAGES[program.language].lineIn(errors) ?? overrun?.line;
}
