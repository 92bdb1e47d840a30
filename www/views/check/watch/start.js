// Runs the program under a tracer, or for its debug prints, and hands what it did to the worker.

import catalogue from "#catalogue";
import { board, grid, problem, source } from "../../../app/board.js";
import { openExample } from "../../../app/changes.js";
import { ask } from "../../../app/engine.js";
import { enqueue } from "../../../app/queue.js";
import { LANGUAGES } from "../../../common/languages.js";
import { isRecipe, sourceOf } from "../../../common/source.js";
import { TRACE_LIMITS } from "../../../runner/runner.js";
import { boardText, perform } from "../jobs.js";
import { judged } from "../judging.js";
import { output } from "../model.js";
import { isOnShow, program, say } from "../program.js";
import { inquire, logOf } from "./inquiry.js";
import { startWatching } from "./model.js";

/** @import { Recipe } from "#wasm" */
/** @import { Run } from "../../../runner/runner.js" */
/** @import { Job } from "../jobs.js" */

const MOST_CELLS = 2500;
const SMALL_SIDE = 7;
/** Logging each read makes a run several times slower. This is the largest board of Marbles. */
const MOST_CELLS_WITH_READS = 400;

const isTooLarge = () => grid.value.rows * grid.value.cols > MOST_CELLS;

export function watch() {
  if (isLongPathOnShow()) return watchSmallBoard();
  if (!isTooLarge()) return perform((job) => watchOnBoard(job, false));
  say({
    key: "watch.tooLarge",
    values: { most: MOST_CELLS },
    offer: { label: "watch.small", run: watchSmallBoard },
  });
}

/** Steps through the grids in an output that the user brought. */
export async function watchPasted() {
  if (isTooLarge()) {
    say({ key: "watch.tooLarge", values: { most: MOST_CELLS } });
    return;
  }
  const bytes = await new Blob([output.value]).slice(0, catalogue.mostOutput).arrayBuffer();
  await enqueue(() => watchPrints(new Uint8Array(bytes)));
}

/** Whether the board on show is the one whose long paths the program failed on. */
function isLongPathOnShow() {
  const facts = judged.value?.facts;
  if (!facts?.isAboutPaths || !facts.board) return false;
  return facts.board.rows === grid.value.rows && facts.board.cols === grid.value.cols;
}

/** Opens a small board of the same shape as the one on show, and watches the program on that. */
async function watchSmallBoard() {
  const small = { ...recipeToShrink(), rows: SMALL_SIDE, cols: SMALL_SIDE, marbles: undefined };
  await openExample(sourceOf(small));
  const showsVisits = judged.value?.facts?.isAboutPaths ?? false;
  return perform((job) => watchOnBoard(job, showsVisits));
}

/** @returns {Omit<Recipe, "rows" | "cols">} */
function recipeToShrink() {
  const facts = judged.value?.facts;
  if (facts?.isAboutPaths && facts.fits.length > 0) {
    const [firstTooDeep] = facts.fits[0];
    return firstTooDeep;
  }
  const { content } = source.value;
  if (isRecipe(content)) return content;
  return { problem: problem.value.id, shape: board.value?.hasLongPath ? "snake" : "random" };
}

/**
 * @param {Job} job
 * @param {boolean} showsVisits
 */
async function watchOnBoard(job, showsVisits) {
  if (job.compileErrors !== null) {
    job.tell({ key: "run.does-not-compile", errors: job.compileErrors });
    return;
  }
  const input = await boardText();
  const boardOfRun = board.value;
  const { isTraced } = job.language;
  const arrays = isTraced ? (await inquire(job, false)).arrays : [];
  const run = isTraced ? await traceOnBoard(job, input, arrays) : await job.run(input);
  if (board.value !== boardOfRun) {
    say({ key: "judging.stopped" });
    return;
  }

  const watched = await handOver(job, run, isKnownWrong());
  if (watched) startWatching(watched, showsVisits);
  else if (isTraced)
    job.tell({ key: "watch.nothing", errors: await ask("digestErrors", run.errors) });
  else await watchPrints(run.output);
}

/** A wrong move can leave the answer right, and is then shown only of a program that has failed. */
function isKnownWrong() {
  if (program.value.watch?.hasFault === true) return true;
  const result = judged.value;
  return result !== null && isOnShow(result.program.text) && hasFailedOnSmallBoard(result.facts);
}

/**
 * @param {Job} job
 * @param {string} input
 * @param {string[]} wanted
 */
export function traceOnBoard(job, input, wanted) {
  const { rows, cols } = grid.value;
  const logsReads = rows * cols <= MOST_CELLS_WITH_READS;
  return job.trace({ ...TRACE_LIMITS, input, rows, cols, wanted, logsReads });
}

/**
 * Has the worker record a traced run on the board that is on show.
 * @param {Job} job
 * @param {Run} run
 * @param {boolean} isKnownWrong
 * @returns {Promise<import("./model.js").Watched | undefined>}
 */
export async function handOver(job, run, isKnownWrong) {
  const log = logOf(job, run);
  if (!log) return undefined;
  const errors = await ask("digestErrors", run.errors);
  const outline = await ask("watchTrace", log, job.program.text, isKnownWrong);
  job.throwIfStopped();
  return outline && { ...outline, output: run.output, errors };
}

/** @param {import("#wasm").JudgementFacts | undefined} facts */
export function hasFailedOnSmallBoard(facts) {
  if (facts?.verdict !== "wrong-answer" && facts?.verdict !== "crashed") return false;
  if (!facts.board || facts.isAboutPaths) return false;
  const isMisfit = facts.advice.some(({ kind }) => kind === "otherProblem");
  return !isMisfit && facts.board.rows * facts.board.cols <= MOST_CELLS;
}

/** @param {Uint8Array} output */
async function watchPrints(output) {
  const outline = await ask("watchPrints", output);
  // The end is a step too, so a length of 1 means that no grid was found.
  if (outline && outline.length > 1) startWatching({ ...outline, output, errors: "" }, false);
  else offerGridLines();
}

/** Says how to get frames from a program that cannot be traced. */
export function offerGridLines() {
  const { printsGrid, kits } = LANGUAGES[program.value.language];
  const key = printsGrid ? "watch.printGrids" : "watch.noGrids";
  say({ key, code: printsGrid, offersCommand: kits === null });
}
