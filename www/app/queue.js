// Runs the worker's longer tasks one at a time, and keeps what it holds in step with the page.

import { batch, effect, untracked } from "@preact/signals-core";
import catalogue from "#catalogue";
import { notify } from "../basics/notice.js";
import { owned } from "../basics/signals.js";
import { atHand, hasJudgeRules, inParts, JUDGE_RULES } from "../common/source.js";
import { migrated } from "../saving/old-files.js";
import { board, showBoard, source } from "./board.js";
import { ask, Cancelled, cancel, ignoreLoss, send, startEngine, unlessStopped } from "./engine.js";
import { look } from "./look.js";
import { restartAt, tick } from "./playback.js";
import { view } from "./view.js";

/** @import { Source } from "../common/source.js" */

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let waiting = 0;
let cancellations = 0;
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
  const before = cancellations;
  const attempt = async () => {
    if (cancellations !== before) throw new Cancelled();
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
export async function enqueue(task) {
  waiting++;
  setBusy(true);
  const result = enqueueQuietly(task);
  try {
    await enqueueQuietly(reconcile);
  } finally {
    waiting--;
    setBusy(waiting > 0);
  }
  return result;
}

/** Stops what the worker is doing, and drops all that waits. Returns whether it held a board. */
export function cancelAll() {
  const heldBoard = workerRules !== null;
  cancellations++;
  cancel();
  return heldBoard;
}

/** The next task replaces the board, so a new worker need not load the old one first. */
export function skipRestoring() {
  cancellations++;
  workerRules = rulesToShow(source.value);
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
 * Blobs are read here, since WebKit cannot read one in a worker of a page on `file://`.
 * @template {string | import("#wasm").Recipe} Other
 * @param {Blob | Other} content
 * @returns {Promise<ArrayBuffer[] | string | Other | null>} Null, with a notice, if it cannot be read.
 */
export async function forWorker(content) {
  if (!(content instanceof Blob)) return content;
  const known = atHand.get(content);
  atHand.delete(content);
  const bytes =
    known ??
    (await unlessStopped(
      migrated(content)
        .then(inParts)
        .catch(() => null),
    ));
  if (!bytes) notify("notice.fileUnreadable");
  return bytes;
}

/**
 * @param {Source} source
 * @param {number} tick
 * @param {boolean} [mustFitFile] Refuse a board whose text would be too long to open again.
 * @returns {Promise<import("../worker/board.js").Loaded>}
 */
export async function loadInWorker(source, tick, mustFitFile = false) {
  const { content, reading, edits } = source;
  if (content instanceof Blob && content.size > catalogue.mostBytes) {
    return {
      text: null,
      refusal: /** @type {import("#wasm").Refusal} */ ({
        fault: { kind: "tooManyBytes" },
        place: undefined,
        readings: [],
      }),
    };
  }
  const rules = rulesToShow(source);
  const input = await forWorker(content);
  if (input === null) return { text: null };
  const loaded = await ask("load", input, { reading, rules, edits }, tick, mustFitFile);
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
