// Runs the program under a tracer, or for its debug prints, and hands what it did to the worker.

import catalogue from "#catalogue";
import {
  ask,
  board,
  enqueue,
  grid,
  isRecipe,
  openExample,
  output,
  problem,
  say,
  source,
  sourceOf,
} from "#page";
import { TRACE_LIMITS } from "../../runner/runner.js";
import { boardText, judged, perform, tell } from "../jobs.js";
import { lineIn } from "../marked-lines.js";
import { startWatching } from "./model.js";

/** @import { Run } from "../../runner/runner.js" */

const MOST_CELLS = 2500;
const SMALL_SIDE = 7;
/** A solution takes about 3,000 on the probe. */
const PROBE_STEPS = 100_000;

/** @param {Run} run */
const traced = ({ log, output, ending, errors }) =>
  log && { ...log, output, ending, line: lineIn(errors) ?? 0 };

/** Of the same shape. */
async function watchSmall() {
  const content = (isAboutPaths() && judged.value?.facts?.fits[0]?.[0]) || source.value.content;
  const shape = board.value?.hasLongPath ? "snake" : "random";
  const recipe = isRecipe(content) ? content : { problem: problem.value.id, shape };
  const small = { ...recipe, rows: SMALL_SIDE, cols: SMALL_SIDE, marbles: undefined };
  await openExample(sourceOf(/** @type {import("#wasm").Recipe} */ (small)));
  return watchHere(isAboutPaths());
}

/** Whether the verdict was about the length of the paths. */
function isAboutPaths() {
  const { board: witness, failure } = judged.value?.facts ?? {};
  return Boolean(witness?.isDeep && failure?.ending !== "finished" && problem.value.has.piles);
}

export function watch() {
  const { rows, cols } = grid.value;
  const witness = judged.value?.facts?.board;
  if (isAboutPaths() && witness?.rows === rows && witness.cols === cols) return watchSmall();
  if (rows * cols <= MOST_CELLS) return watchHere(false);
  say({
    key: "watch.tooLarge",
    values: { most: MOST_CELLS },
    offer: { label: "watch.small", run: watchSmall },
  });
}

/** @param {boolean} showsVisits */
function watchHere(showsVisits) {
  return perform(async ({ program, complaints, run }) => {
    if (complaints !== null) return tell("run.does-not-compile", complaints);
    const input = await boardText();
    const [shown, { rows, cols }] = [board.value, grid.value];
    const isTraced = program.language === "python" || program.language === "javascript";
    const task = isTraced && { ...TRACE_LIMITS, input, rows, cols, wanted: await studyArrays(run) };
    const result = await run(task || input);
    if (board.value !== shown) return say({ key: "judging.stopped" });
    const log = traced(result);
    const errors = await ask("digestErrors", result.errors);
    if (log)
      startWatching(await ask("watchTrace", log, program.text), { ...result, errors, showsVisits });
    else if (isTraced || result.output.length === 0) tell("watch.nothing", errors);
    else await watchPrints(result.output);
  });
}

/** @param {import("../jobs.js").Job["run"]} run */
async function studyArrays(run) {
  const input = await ask("probe", problem.value.id);
  const [rows, second] = input.split(/\s/, 2).map(Number);
  const cols = problem.value.has.piles ? second : rows;
  const result = await run({
    ...TRACE_LIMITS,
    steps: PROBE_STEPS,
    input,
    rows,
    cols,
    wanted: null,
  });
  const isWhole = result.ending === "finished" && !result.log?.isCapped;
  return ask("study", input, isWhole ? traced(result) : undefined);
}

export async function watchPasted() {
  if (grid.value.rows * grid.value.cols > MOST_CELLS)
    return say({ key: "watch.tooLarge", values: { most: MOST_CELLS } });
  const bytes = await new Blob([output.value]).slice(0, catalogue.mostOutput).arrayBuffer();
  await enqueue(() => watchPrints(new Uint8Array(bytes)));
}

/** @param {Uint8Array} output */
async function watchPrints(output) {
  const outline = await ask("watchPrints", output);
  if (outline && outline.length > 1)
    startWatching(outline, { output, errors: "", showsVisits: false });
  else say({ key: "watch.noGrids" });
}
