// Keeps the board and the view in IndexedDB. docs/architecture.md describes the two records.

import { batch, effect } from "@preact/signals-core";
import { createStore, getMany, set } from "idb-keyval";
import { exampleSource } from "./examples.js";
import * as history from "./history.js";
import { enqueue } from "./queue.js";
import { showEntry } from "./session.js";
import * as state from "./state.js";

const VERSION = 1;
/** A blocked database never answers, and the page must not wait for ever. */
const OPEN_TIMEOUT_MS = 4000;
const SAVE_INTERVAL_MS = 250;

const store = createStore("rollboard", "saved");

/** Opens what was saved, or else the first example, and saves every change from then on. */
export function resume() {
  const records = readRecords();
  let tries = 0;
  return enqueue(async () => {
    const [board, view] = await records;
    /** @type {(entry: history.Entry, id: string | null) => Promise<boolean>} */
    const show = (entry, id) => {
      const hasTick =
        view?.version === VERSION && view.boardId === id && Number.isInteger(view.tick);
      state.tick.value = hasTick ? view.tick : 0;
      return showEntry(entry, true);
    };
    // A saved board that has killed one worker does not get to kill the next.
    const isRestored = ++tries === 1 && isBoardRecord(board) && (await show(board.entry, board.id));
    const entry = isRestored ? board.entry : { source: exampleSource("basins") };
    if (!isRestored) await show(entry, null);
    if (!isRestored && board !== undefined) {
      state.notice.value =
        board?.version > VERSION ? "notice.storageNewer" : "notice.storageCorrupt";
    }
    history.record(entry);
    const id = isRestored ? board.id : null;
    if (view?.version === VERSION) restoreView(view, view.boardId === id);
    keepSaving(entry, id);
  });
}

/** @returns {Promise<any[]>} */
async function readRecords() {
  try {
    const timeout = new Promise((_, reject) => setTimeout(reject, OPEN_TIMEOUT_MS));
    return await Promise.race([getMany(["board", "view"], store), timeout]);
  } catch {
    state.notice.value = "notice.storageRefused";
    return [];
  }
}

/** @param {any} value */
const isObject = (value) => typeof value === "object" && value !== null;

/**
 * Only the outline is checked here. The worker judges what is inside.
 * @param {any} record
 */
function isBoardRecord(record) {
  /** @param {any} source */
  const isSource = (source) =>
    (typeof source?.content === "string" || isObject(source?.content)) &&
    isObject(source.reading) &&
    isObject(source.rules) &&
    Array.isArray(source.edits);
  const entry = record?.version === VERSION && record.entry;
  return isSource(entry?.source) && (entry.refused === undefined || isSource(entry.refused));
}

/**
 * Takes each setting that makes sense and leaves the rest.
 * @param {any} view
 * @param {boolean} isSameBoard Another tab may have saved its board since.
 */
function restoreView({ mode, strategy, layers, speed, camera, selected, step }, isSameBoard) {
  const { rows = 0, cols = 0 } = state.board.value?.reading ?? {};
  batch(() => {
    const shown = Object.keys(state.layers.value).map((name) => [name, layers?.[name] !== false]);
    state.layers.value = Object.fromEntries(shown);
    if (state.SPEEDS.includes(speed)) state.chosenSpeed.value = speed;
    if (state.MODES.includes(mode)) state.mode.value = mode;
    if (typeof strategy === "string") state.chosenStrategy.value = strategy;
    if (!isSameBoard) return;
    if ([camera?.x, camera?.y, camera?.k].every(Number.isFinite) && camera.k > 0) {
      state.camera.value = camera;
    }
    if (Number.isInteger(selected) && selected >= 0 && selected < rows * cols) {
      state.selected.value = selected;
    }
    if (Number.isInteger(step)) state.step.value = step;
  });
}

/**
 * The opening entry is not written back, so an unreadable record stays until the user moves on.
 * @param {history.Entry} savedEntry
 * @param {string | null} boardId
 */
function keepSaving(savedEntry, boardId) {
  const saveBoard = saver("board");
  const saveView = saver("view");
  effect(() => {
    const entry = history.current.value;
    if (entry && entry !== savedEntry) {
      savedEntry = entry;
      boardId = Math.random().toString(36).slice(2);
      saveBoard({ id: boardId, entry });
    }
    saveView({
      boardId,
      mode: state.mode.value,
      strategy: state.chosenStrategy.value,
      step: state.step.value,
      layers: state.layers.value,
      speed: state.chosenSpeed.value,
      camera: state.camera.value,
      selected: state.selected.value,
      tick: state.tick.value,
    });
  });
}

let hasWarned = false;

/**
 * Writes at once, and merges the changes that come while a write is under way.
 * @param {string} key
 */
function saver(key) {
  /** @type {object | null} */
  let unsaved = null;
  let isWriting = false;

  async function write() {
    if (!unsaved) return;
    const record = { version: VERSION, ...unsaved };
    unsaved = null;
    try {
      await set(key, record, store);
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      if (!hasWarned) state.notice.value = isFull ? "notice.storageFull" : "notice.storageRefused";
      hasWarned = true;
    }
  }
  addEventListener("pagehide", write);

  /** @param {object} record */
  return async (record) => {
    unsaved = record;
    if (isWriting) return;
    isWriting = true;
    while (unsaved) {
      await write();
      await new Promise((resolve) => setTimeout(resolve, SAVE_INTERVAL_MS));
    }
    isWriting = false;
  };
}
