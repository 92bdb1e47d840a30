// Every change of board. Each one loads a whole Source, and they run one at a time, in order.

import { batch, effect, untracked } from "@preact/signals-core";
import { ask, Cancelled, ignoreLoss, send } from "./engine.js";
import * as history from "./history.js";
import { asBlobIfLong, hasJudgeRules, JUDGE_RULES, sourceOf } from "./source.js";
import * as state from "./state.js";

/** @import { Edit, Reading, Recipe } from "#wasm" */
/** @import { Source } from "./source.js" */

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let waiting = 0;
let keystrokes = 0;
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
async function loadInWorker(source, tick) {
  const rules = rulesToShow(source);
  const loaded = await ask("load", { ...source, rules }, tick);
  if (loaded.board) {
    workerRules = rules;
    state.outline.value = state.stepFacts.value = state.review.value = markedOutput = null;
  }
  return loaded;
}

/** Gives the worker whatever the view needs and it lacks. */
async function reconcile() {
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
      recorded ? 0 : state.step.value,
    );
  }
}

/**
 * Loads a source and shows the outcome. Returns whether it was accepted.
 * @param {Source} source
 * @param {object} [how]
 * @param {boolean} [how.isSameBoard] Keep the tick, the zoom and the selection.
 * @param {boolean} [how.keepsText] Leave the text area as it is.
 * @param {boolean} [how.isText] If refused, the source is the user's text, and stays on show.
 */
async function load(source, { isSameBoard = false, keepsText = false, isText = false } = {}) {
  const keystrokesBefore = keystrokes;
  // Cancelling goes back to the board before, so there must be one.
  state.isCancellable.value = state.board.value !== null;
  const { text, board, refusal } = await loadInWorker(
    source,
    isSameBoard ? state.tick.value : 0,
  ).finally(() => {
    state.isCancellable.value = false;
  });
  const wasTypedOver = keystrokes !== keystrokesBefore;
  batch(() => {
    if ((board || isText) && !keepsText && !wasTypedOver) state.text.value = text;
    state.refusal.value = refusal ? { ...refusal, source: isText ? source : undefined } : null;
    if (!board) return;
    const before = state.board.value?.reading;
    const isSameSize = before?.rows === board.reading.rows && before.cols === board.reading.cols;
    if (!isSameBoard || !isSameSize) {
      state.camera.value = state.selected.value = state.hovered.value = null;
    }
    if (!isSameBoard) state.tick.value = 0;
    state.step.value = 0;
    state.source.value = source;
    state.board.value = board;
  });
  return Boolean(board);
}

/**
 * Shows an entry from history or storage. Returns whether its board was accepted.
 * @param {history.Entry} entry
 */
export async function showEntry(
  { source, refused },
  isSameBoard = source.content === state.source.value.content,
) {
  const accepted = await load(source, { isSameBoard });
  if (accepted && refused) await load(refused, { isText: true });
  return accepted;
}

/**
 * @param {Source} source
 * @param {boolean} [isKeystroke]
 */
async function loadText(source, isKeystroke = false, keepsText = false) {
  const accepted = await load(source, { isText: true, keepsText });
  history.record(
    accepted ? { source } : { source: state.source.value, refused: source },
    isKeystroke,
  );
}

/**
 * A pasted text or a file.
 * @param {string | Blob} content
 */
export const openText = (content) =>
  enqueue(() => loadText(sourceOf(content, state.source.value.rules)));

/**
 * The text area's own contents, which are never written back to it.
 * @param {string} text
 * @param {boolean} isKeystroke
 */
export function typeText(text, isKeystroke) {
  const ticket = ++keystrokes;
  state.text.value = text;
  return enqueue(async () => {
    if (isKeystroke && ticket !== keystrokes) return;
    await loadText(sourceOf(text, state.source.value.rules), isKeystroke, true);
    // A load that was queued before this keystroke may have replaced the text since.
    if (ticket === keystrokes) state.text.value = text;
  });
}

/** @param {string | Blob} output */
export function setOutput(output) {
  state.output.value = asBlobIfLong(output);
  return enqueue(reconcile);
}

/** @param {Reading} reading */
export const readAs = ({ problem, sizeLine }) =>
  enqueue(() => {
    const source = state.refusal.value?.source ?? state.source.value;
    return loadText({ ...source, reading: { problem, sizeLine } });
  });

/**
 * @param {(current: Source) => Source} change
 * @param {boolean} isSameBoard
 */
const apply = (change, isSameBoard) =>
  enqueue(async () => {
    const source = change(state.source.value);
    const accepted = await load(source, { isSameBoard });
    if (accepted) history.record({ source });
    return accepted;
  });

/** @param {Source} source */
export const open = (source) => apply(() => source, false);

/** @param {Recipe} recipe */
export const generate = (recipe) => apply(({ rules }) => sourceOf(recipe, rules), false);

/** @param {Edit} edit */
export const edit = (edit) =>
  apply((source) => ({ ...source, edits: [...source.edits, edit], example: undefined }), true);

/**
 * Goes back to tick 0, where marbles are placed.
 * @param {number} cell
 */
export const toggleMarble = (cell) => edit({ marble: cell }).then(() => send("seek", 0));

/** @param {Partial<Source["rules"]>} change */
export const setRules = (change) =>
  enqueue(async () => {
    const rules = { ...state.source.value.rules, ...change };
    const refused = history.current.value?.refused;
    const entry = {
      source: { ...state.source.value, rules, example: undefined },
      refused: refused && { ...refused, rules },
    };
    if (await showEntry(entry)) history.record(entry);
  });

/** @param {1 | -1} offset */
export const travel = (offset) =>
  enqueue(async () => {
    const entry = history.entryAt(offset);
    if (entry && (await showEntry(entry))) history.move(offset);
  });
