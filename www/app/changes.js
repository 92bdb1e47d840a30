// Every change of board. Each one loads a whole Source.

import { batch } from "@preact/signals-core";
import { sourceOf } from "../common/source.js";
import { restoreSnapshot, takeSnapshot } from "../saving/snapshot.js";
import * as state from "./board.js";
import { send } from "./engine.js";
import * as history from "./history.js";
import { frame } from "./look.js";
import { resumeAtStep, tick as tickNow } from "./playback.js";
import { enqueue, loadInWorker } from "./queue.js";
import { hover, select } from "./selection.js";
import { owned } from "./signals.js";

/** @import { Edit, Reading, Recipe } from "#wasm" */
/** @import { Source } from "../common/source.js" */

let keystrokes = 0;
const [isCancellable, setCancellable] = owned(false);

export { isCancellable };

/**
 * Loads a source and shows the outcome. Returns whether it was accepted.
 * @param {Source} source
 * @param {object} [how]
 * @param {boolean} [how.isSameBoard] Keep the tick, the zoom and the selection.
 * @param {number} [how.tick]
 * @param {boolean} [how.keepsText] Leave the text area as it is.
 * @param {boolean} [how.isText] If refused, the source is the user's text, and stays on show.
 */
async function load(source, how = {}) {
  const { isSameBoard = false, keepsText = false, isText = false } = how;
  const { tick = isSameBoard ? tickNow.value : 0 } = how;
  const keystrokesBefore = keystrokes;
  // Cancelling goes back to the board before, so there must be one.
  setCancellable(state.board.value !== null);
  const { text, board, refusal } = await loadInWorker(source, tick).finally(() => {
    setCancellable(false);
  });
  const wasTypedOver = keystrokes !== keystrokesBefore;
  batch(() => {
    if ((board || isText) && !keepsText && !wasTypedOver) state.showBoardText(text);
    state.showRefusal(refusal ? { ...refusal, source: isText ? source : undefined } : null);
    if (!board) return;
    const before = state.board.value?.reading;
    const isSameSize = before?.rows === board.reading.rows && before.cols === board.reading.cols;
    if (!isSameBoard || !isSameSize) {
      for (const reset of [frame, select, hover]) reset(null);
    }
    resumeAtStep(null);
    state.showBoard(source, board);
  });
  return Boolean(board);
}

/**
 * Shows an entry from history, storage or a link. Returns whether its board was accepted.
 * @param {history.Entry} entry
 */
export async function showEntry(entry) {
  const { source, refused, view } = entry;
  const isSameBoard = source.content === state.source.value.content;
  const tick = view && (Number.isInteger(view.tick) ? view.tick : 0);
  if (!(await load(source, { isSameBoard, tick }))) return false;
  if (view) restoreSnapshot(view);
  entry.view = undefined;
  if (refused) await load(refused, { isText: true });
  return true;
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
  state.showBoardText(text);
  return enqueue(async () => {
    if (isKeystroke && ticket !== keystrokes) return;
    await loadText(sourceOf(text, state.source.value.rules), isKeystroke, true);
    // A load that was queued before this keystroke may have replaced the text since.
    if (ticket === keystrokes) state.showBoardText(text);
  });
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
    if (entry && (await switchTo(entry))) history.move(offset);
  });

/**
 * As `showEntry`. If the entry brings a view of its own, the one that is left keeps the user's.
 * @param {history.Entry} entry
 */
export async function switchTo(entry) {
  const [left, view] = [history.current.value, entry.view && takeSnapshot()];
  const accepted = await showEntry(entry);
  if (accepted && left) left.view = view;
  return accepted;
}
