// Runs the program under a tracer, or for its debug prints, and hands what it did to the worker.

import catalogue from "#catalogue";
import { board, grid, isBalls, problem, source } from "../../../app/board.js";
import { openExample } from "../../../app/changes.js";
import { ask } from "../../../app/engine.js";
import { enqueue } from "../../../app/queue.js";
import { isRecipe, sourceOf } from "../../../common/source.js";
import { TRACE_LIMITS } from "../../../runner/runner.js";
import { boardText, perform } from "../jobs.js";
import { judged } from "../judging.js";
import { output } from "../model.js";
import { say } from "../program.js";
import { startWatching } from "./model.js";

/** @import { Recipe } from "#wasm" */
/** @import { Run } from "../../../runner/runner.js" */
/** @import { Job } from "../jobs.js" */

const MOST_CELLS = 2500;
const SMALL_SIDE = 7;
/** A solution takes about 3,000 steps on the probe. */
const PROBE_STEPS = 100_000;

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
  const run = isTraced ? await traceOnBoard(job, input) : await job.run(input);
  if (board.value !== boardOfRun) {
    say({ key: "judging.stopped" });
    return;
  }

  const errors = await ask("digestErrors", run.errors);
  const log = logOf(job, run);
  if (log) {
    const outline = await ask("watchTrace", log, job.program.text);
    job.throwIfStopped();
    if (outline) startWatching({ ...outline, output: run.output, errors }, showsVisits);
  } else if (isTraced || run.output.length === 0) {
    job.tell({ key: "watch.nothing", errors });
  } else {
    await watchPrints(run.output);
  }
}

/**
 * @param {Job} job
 * @param {string} input
 */
async function traceOnBoard(job, input) {
  const { rows, cols } = grid.value;
  const wanted = await findArrays(job);
  return job.trace({ ...TRACE_LIMITS, input, rows, cols, wanted });
}

/**
 * Traces the program on a probe board, and gives the names of the arrays that are worth following.
 * @param {Job} job
 */
async function findArrays(job) {
  const input = await ask("probe", problem.value.id);
  // Balls starts with its rows and columns, and Marbles with the side of its square.
  const [rows, second] = input.split(/\s/, 2).map(Number);
  const cols = isBalls.value ? second : rows;
  const limits = { ...TRACE_LIMITS, steps: PROBE_STEPS };
  const run = await job.trace({ ...limits, input, rows, cols, wanted: null });
  const isWhole = run.ending === "finished" && !run.log?.isCapped;
  return ask("study", input, isWhole ? logOf(job, run) : undefined);
}

/**
 * All that the worker needs of a traced run.
 * @param {Job} job
 * @param {Run} run
 */
function logOf(job, { log, output, ending, errors }) {
  if (!log) return undefined;
  return { ...log, output, ending, line: job.language.lineIn(errors) ?? 0 };
}

/** @param {Uint8Array} output */
async function watchPrints(output) {
  const outline = await ask("watchPrints", output);
  // The end is a step too, so a length of 1 means that no grid was found.
  if (outline && outline.length > 1) startWatching({ ...outline, output, errors: "" }, false);
  else say({ key: "watch.noGrids" });
}
