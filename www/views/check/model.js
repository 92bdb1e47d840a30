// The outputs of the user's program, and how the one for this board was marked.

import { ask } from "../../app/engine.js";
import { enqueue, forWorker, loads, reconcile } from "../../app/queue.js";
import { owned } from "../../basics/signals.js";
import { asBlobIfLong } from "../../common/source.js";
import { visit, visiting } from "./program.js";

const LONGEST_SERIES = 20;
/** Well past the longest answer. The start of a longer output is enough to show that it is wrong. */
const LONGEST_OUTPUT = 2 ** 27;

const [output, setOutput] = owned(/** @type {string | Blob} */ (""));
const [marking, setMarking] = owned(/** @type {import("#wasm").MarkingFacts | null} */ (null));
/** For the series of boards. */
export const [seriesOutputs, enterSeries] = owned(/** @type {string[]} */ ([]));

/** The large test boards whose output was right, as "problem shape" or "problem shape-flipped". */
export const [passed, setPassed] = owned(/** @type {string[]} */ ([]));

export { marking, output };

/** @param {import("#wasm").MarkingFacts} facts */
export const isRight = ({ verdict, hasDebug }) => verdict.kind === "right" && !hasDebug;

/**
 * The output that the worker holds.
 * @type {string | Blob | null}
 */
let marked = null;
loads.subscribe(() => {
  marked = null;
  setMarking(null);
});

/** @param {string | Blob} given */
export function takeOutput(given) {
  setOutput(asBlobIfLong(given));
  return enqueue(reconcile);
}

export async function prepare() {
  const given = output.value;
  if (marked === given) return;
  const { facts, text } = await ask(
    "mark",
    (await forWorker(given.slice(0, LONGEST_OUTPUT))) ?? "",
  );
  marked = text ?? given;
  setMarking(facts);
  if (output.value === given) setOutput(marked);
}

export const save = () => ({
  output: output.value,
  series: seriesOutputs.value,
  passed: passed.value,
  program: visiting.value,
});

/** @param {import("../../app/snapshot.js").Snapshot} snapshot */
export function restore({ output, series, passed, program }) {
  visit(program);
  setPassed(Array.isArray(passed) ? passed.filter((name) => typeof name === "string") : []);
  setOutput(typeof output === "string" || output instanceof Blob ? asBlobIfLong(output) : "");
  const texts = Array.isArray(series) ? series.slice(0, LONGEST_SERIES) : [];
  enterSeries(texts.map((text) => (typeof text === "string" ? text : "")));
}
