// Runs the worker's longer tasks one at a time, and keeps what it holds in step with the page.

import { batch, effect, untracked } from "@preact/signals-core";
import { hasJudgeRules, JUDGE_RULES } from "../common/source.js";
import { board, showBoard, source } from "./board.js";
import { ask, Cancelled, ignoreLoss, send, startEngine } from "./engine.js";
import { look } from "./look.js";
import { restartAt, tick } from "./playback.js";
import { owned } from "./signals.js";
import { view } from "./view.js";

/** @import { Source } from "../common/source.js" */

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let waiting = 0;
/**
 * The rules of the board that the worker holds; null if it holds none.
 * @type {Source["rules"] | null}
 */
let workerRules = null;

const [busy, setBusy] = owned(false);
/** How many boards the worker has loaded. With each, it forgets what the views had given it. */
const [loads, setLoads] = owned(0);

export { busy, loads };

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
  setBusy(++waiting > 0);
  const result = enqueueQuietly(task);
  return enqueueQuietly(reconcile).then(() => {
    setBusy(--waiting > 0);
    return result;
  });
}

export function startWorker() {
  startEngine(() => {
    send("show", look.peek());
    workerRules = null;
    enqueue(reconcile);
  });
  effect(() => send("show", look.value));
}

export function followView() {
  effect(() => {
    void view.value;
    untracked(() => enqueue(reconcile));
  });
}

/** @param {Source} source */
const rulesToShow = (source) =>
  view.value.followsOwnRules || hasJudgeRules(source) ? source.rules : JUDGE_RULES;

/**
 * @param {Source} source
 * @param {number} tick
 */
export async function loadInWorker(source, tick) {
  const rules = rulesToShow(source);
  const loaded = await ask("load", { ...source, rules }, tick);
  const { board } = loaded;
  if (board) {
    workerRules = rules;
    batch(() => {
      restartAt(Math.max(0, Math.min(tick, board.lastTick)));
      setLoads(loads.value + 1);
    });
  }
  return loaded;
}

/** Gives the worker whatever the view needs and it lacks. */
export async function reconcile() {
  if (!board.value) return;
  if (workerRules !== rulesToShow(source.value)) {
    const loaded = await loadInWorker(source.value, tick.value);
    if (loaded.board) showBoard(source.value, loaded.board);
  }
  await view.value.prepare?.();
}
