// Runs the worker's longer tasks one at a time, and keeps what it holds in step with the page.

import { effect, untracked } from "@preact/signals-core";
import { hasJudgeRules, JUDGE_RULES } from "../common/source.js";
import { ask, Cancelled, ignoreLoss } from "./engine.js";
import * as state from "./state.js";

/** @import { Source } from "../common/source.js" */

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let waiting = 0;
/**
 * The rules of the board that the worker holds; null if it holds none.
 * @type {Source["rules"] | null}
 */
let workerRules = null;
/** @type {string | Blob | null} */
let markedOutput = null;

/**
 * Runs a task after those before it. If the worker dies under it, it gets one more try.
 * @template T
 * @param {() => Promise<T>} task
 * @returns {Promise<T | undefined>}
 */
export function enqueueQuietly(task) {
  const attempt = async () => {
    if (!workerRules) await reconcile();
    return task();
  };
  const result = queue
    .then(attempt)
    .catch((error) => {
      ignoreLoss(error);
      return error instanceof Cancelled ? undefined : attempt();
    })
    .catch((error) => void ignoreLoss(error));
  queue = result.catch(() => {});
  return result;
}

/**
 * The same, for a task that the user is waiting on.
 * @template T
 * @param {() => Promise<T>} task
 */
export function enqueue(task) {
  state.busy.value = ++waiting > 0;
  const result = enqueueQuietly(task);
  return enqueueQuietly(reconcile).then(() => {
    state.busy.value = --waiting > 0;
    return result;
  });
}

export function restoreWorker() {
  workerRules = null;
  enqueue(reconcile);
}

/** Keeps the worker's board and trace in step with the view and the strategy. */
export function followView() {
  effect(() => {
    void [state.mode.value, state.chosenStrategy.value];
    untracked(() => enqueue(reconcile));
  });
}

/**
 * Every view but Roll is about the problem as the judge sets it.
 * @param {Source} source
 */
const rulesToShow = (source) =>
  state.mode.value === "roll" || hasJudgeRules(source) ? source.rules : JUDGE_RULES;

/**
 * @param {Source} source
 * @param {number} tick
 */
export async function loadInWorker(source, tick) {
  const rules = rulesToShow(source);
  const loaded = await ask("load", { ...source, rules }, tick);
  if (loaded.board) {
    workerRules = rules;
    state.outline.value = state.stepFacts.value = state.review.value = markedOutput = null;
  }
  return loaded;
}

/** Gives the worker whatever the view needs and it lacks. */
export async function reconcile() {
  if (!state.board.value) return;
  if (workerRules !== rulesToShow(state.source.value)) {
    const { board } = await loadInWorker(state.source.value, state.tick.value);
    if (board) state.board.value = board;
  }
  const output = state.output.value;
  if (state.mode.value === "check" && markedOutput !== output) {
    const { review, text } = await ask("check", output);
    markedOutput = text ?? output;
    state.review.value = review;
    if (state.output.value === output) state.output.value = markedOutput;
  }
  const recorded = state.outline.value?.strategy;
  if (state.mode.value === "explain" && recorded !== state.strategy.value) {
    state.outline.value = await ask(
      "record",
      state.strategy.value,
      recorded ? null : state.bookmark.value,
    );
  }
}
