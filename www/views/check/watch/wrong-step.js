// After a failure, goes straight to the step that shows the fault.

import { board } from "../../../app/board.js";
import { boardsAsked } from "../../../app/changes.js";
import { view } from "../../../app/view.js";
import { isAboutToType, openFound, showFailure } from "../found-board.js";
import { boardText } from "../jobs.js";
import { takeOutput } from "../model.js";
import { isOnShow, say } from "../program.js";
import { inquire } from "./inquiry.js";
import { goToFirstWrong, startWatching } from "./model.js";
import { handOver, hasFailedOnSmallBoard, traceOnBoard } from "./start.js";

/** @import { JudgementFacts } from "#wasm" */
/** @import { Job } from "../jobs.js" */

/**
 * Call it with the failing board on show. It gives the lines that were seen to decide the fault.
 * @param {Job} job
 * @param {JudgementFacts} facts
 * @returns {Promise<number[]>}
 */
export async function showWrongStep(job, facts) {
  if (!job.language.isTraced || !hasFailedOnSmallBoard(facts)) return [];
  job.report({ key: "watch.inquiring" });
  let isUndisturbed = watchForDisturbance(job);
  // A crash is shown where the judge met it.
  const found = await inquire(job, facts.verdict !== "crashed");
  if (!isUndisturbed()) return [];
  if (found.board) {
    await takeOutput("");
    if (!(await openFound({ text: found.board }))) return [];
    isUndisturbed = watchForDisturbance(job);
  }

  const run = await traceOnBoard(job, await boardText(), found.arrays);
  if (!isUndisturbed()) return [];
  const watched = await handOver(job, run, true);
  if (!isUndisturbed()) return [];
  if (!watched?.firstWrong) {
    say({ key: "watch.noStep" });
    return [];
  }
  const backToFailure = found.board ? () => showFailure(facts, job.program.text) : undefined;
  startWatching({ ...watched, backToFailure }, false);
  goToFirstWrong();
  const { line } = watched.firstWrong;
  return line ? [line] : [];
}

/**
 * Gives a test of whether the user has left the board and the program as they are now.
 * @param {Job} job
 */
function watchForDisturbance(job) {
  const boardAtFirst = board.value;
  const askedAtFirst = boardsAsked.value;
  return () =>
    board.value === boardAtFirst &&
    boardsAsked.value === askedAtFirst &&
    isOnShow(job.program.text) &&
    view.value.id === "check" &&
    !isAboutToType();
}
