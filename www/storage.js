// Keeps the board and the view in IndexedDB. docs/architecture.md describes the two records.

import { effect } from "@preact/signals-core";
import { createStore, getMany, set } from "idb-keyval";
import * as history from "./history.js";
import { takeSnapshot } from "./snapshot.js";
import { isSource } from "./source.js";
import * as state from "./state.js";

const VERSION = 1;
/** A blocked database never answers, and the page must not wait for ever. */
const OPEN_TIMEOUT_MS = 4000;
const SAVE_INTERVAL_MS = 250;

const store = createStore("rollboard", "saved");

/**
 * @typedef {object} Saved
 * @property {history.Entry} [entry]
 * @property {string | null} id Of the board's record.
 * @property {history.Entry["view"]} [view] It holds no position unless that is for this board.
 * @property {"storageNewer" | "storageCorrupt"} [flaw] What to say if the entry is missing or refused.
 */

/** @returns {Promise<Saved>} */
export async function readSaved() {
  const [board, stored] = await readRecords();
  const { source, refused } = (board?.version === VERSION && board.entry) || {};
  const isWhole = isSource(source) && (refused === undefined || isSource(refused));
  const id = isWhole ? board.id : null;
  const { mode, strategy, layers, speed, boardId } = stored?.version === VERSION ? stored : {};
  // Another tab may have saved its board since.
  const view = boardId === id ? stored : { mode, strategy, layers, speed };
  const flaw = board?.version > VERSION ? "storageNewer" : "storageCorrupt";
  return {
    entry: isWhole ? { source, refused } : undefined,
    id,
    view,
    flaw: board === undefined ? undefined : flaw,
  };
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

/**
 * The opening entry is not written back, so an unreadable record stays until the user moves on.
 * Nor is a link's board saved until the user changes it.
 * @param {history.Entry} savedEntry
 * @param {string | null} boardId
 */
export function keepSaving(savedEntry, boardId) {
  const saveBoard = saver("board");
  const saveView = saver("view");
  effect(() => {
    const entry = history.current.value;
    // While a board is loading, the view may already be that board's.
    if (!entry || entry.link || entry.source !== state.source.value) return;
    if (entry !== savedEntry) {
      savedEntry = entry;
      boardId = Math.random().toString(36).slice(2);
      saveBoard({ id: boardId, entry: { source: entry.source, refused: entry.refused } });
    }
    saveView({ boardId, ...takeSnapshot() });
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
