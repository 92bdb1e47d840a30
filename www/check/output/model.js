// An output for the board on show, and how it was marked.

import { batch, computed } from "@preact/signals-core";
import { ask } from "../../app/engine.js";
import { enqueue, forWorker, loads, reconcile } from "../../app/queue.js";
import { owned } from "../../basics/signals.js";
import { asBlobIfLong } from "../../common/source.js";
import { onReplaced, program, visit, visiting } from "../program/model.js";

/** Well past the longest answer. The start of a longer output is enough to show that it is wrong. */
const LONGEST_OUTPUT = 2 ** 27;

const [output, setOutput] = owned(/** @type {string | Blob} */ (""));
/**
 * What printed the output: a program with this text, or whatever the sender of a link ran. An output
 * that was pasted with no program on show has neither.
 */
const [outputOf, setOutputOf] = owned(/** @type {{ text?: string, isLink?: boolean }} */ ({}));
const [marking, setMarking] = owned(/** @type {import("#wasm").OutputFacts | null} */ (null));

export { marking, output };

/** Why the output says nothing of the program on show, if it does not. */
export const otherOrigin = computed(() => {
  if (!output.value) return undefined;
  const { text = program.value.text, isLink } = outputOf.value;
  if (isLink) return "link";
  return text === program.value.text ? undefined : "earlier";
});

onReplaced(() => takeOutput(""));

/**
 * The output that the worker holds.
 * @type {string | Blob | null}
 */
let marked = null;
loads.subscribe(() => {
  marked = null;
  setMarking(null);
});

/**
 * @param {string | Blob} given
 * @param {string} [source] The program that printed it.
 */
export function takeOutput(given, source = program.value.text) {
  batch(() => {
    setOutput(asBlobIfLong(given));
    setOutputOf(given && source.trim() ? { text: source } : {});
  });
  return enqueue(reconcile);
}

export async function prepare() {
  const given = output.value;
  if (marked === given) return;
  const isTooLong = given instanceof Blob && given.size > LONGEST_OUTPUT;
  const start = isTooLong ? given.slice(0, LONGEST_OUTPUT) : given;
  const { facts, text } = await ask("mark", (await forWorker(start)) ?? "");
  marked = text ?? given;
  setMarking(facts);
  if (output.value === given) setOutput(marked);
}

export const save = () => ({
  output: output.value,
  outputOf: outputOf.value,
  program: visiting.value,
});

/** @param {import("../../app/snapshot.js").Snapshot} snapshot */
export function restore({ output, outputOf, program: linked }) {
  visit(linked);
  const isOutput = typeof output === "string" || output instanceof Blob;
  const { text = program.value.text } = outputOf ?? {};
  const isKept = isOutput && output !== "" && text === program.value.text;
  setOutput(isKept ? asBlobIfLong(output) : "");
  setOutputOf(isKept ? { ...outputOf } : {});
}
