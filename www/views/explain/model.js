// The strategy that Explain shows, and its trace in the worker.

import { batch, computed } from "@preact/signals-core";
import catalogue from "#catalogue";
import { problem } from "../../app/board.js";
import { ask } from "../../app/engine.js";
import { bookmark, resumeAtStep, stepFacts } from "../../app/playback.js";
import { enqueue, loads, reconcile } from "../../app/queue.js";
import { owned } from "../../app/signals.js";
import { openView } from "../../app/view.js";

const [chosen, choose] = owned(catalogue.problems[0].firstStrategy);
const [outline, setOutline] = owned(/** @type {import("#wasm").Outline | null} */ (null));
loads.subscribe(() => setOutline(null));

export const strategy = computed(() => {
  const { strategies, firstStrategy } = problem.value;
  return strategies.includes(chosen.value) ? chosen.value : firstStrategy;
});

/** What a panel is given: what holds for the whole run, and at this step. */
export const trace = { outline, facts: stepFacts };

/** @typedef {typeof trace} TraceModel */
/** @typedef {(container: HTMLElement, trace: TraceModel) => void} Panel */

/**
 * Opens Explain at the start of a strategy.
 * @param {string} id
 */
export function explain(id) {
  batch(() => {
    if (id !== strategy.value) resumeAtStep(null);
    choose(id);
    openView("explain");
  });
  enqueue(reconcile);
}

export async function prepare() {
  const recorded = outline.value?.strategy;
  if (recorded === strategy.value) return;
  setOutline(await ask("record", strategy.value, recorded ? null : bookmark.value));
}

export const save = () => ({ strategy: chosen.value, bookmark: bookmark.value });

/** @param {import("../../saving/snapshot.js").Snapshot} snapshot */
export function restore({ strategy, bookmark }) {
  if (typeof strategy === "string") choose(strategy);
  resumeAtStep(bookmark ?? null);
}
