// Keeps the board and the view in IndexedDB. docs/architecture.md describes the records.

import { effect } from "@preact/signals-core";
import { createStore, getMany, set } from "idb-keyval";
import { mayStore } from "../app/address.js";
import { source } from "../app/board.js";
import * as history from "../app/history.js";
import { notify } from "../app/notice.js";
import { isSource } from "../common/source.js";
import { takeSnapshot } from "./snapshot.js";

const VERSION = 1;
/** A blocked database never answers, and the page must not wait for ever. */
const OPEN_TIMEOUT_MS = 4000;
const SAVE_INTERVAL_MS = 250;
const LINK_VIEW = "rollboard.linkView";

const store = createStore("rollboard", "saved");

/**
 * @typedef {object} Saved
 * @property {history.Entry} [entry]
 * @property {history.Entry} [displaced] The user's board from before they took over a link's.
 * @property {string | null} id Of the board's record.
 * @property {history.Entry["view"]} [view] It holds no position unless that is for this board.
 * @property {"storageNewer" | "storageCorrupt"} [flaw] What to say if the entry is missing or refused.
 */

/** @returns {Promise<Saved>} */
export async function readSaved() {
  const [board, stored, displaced] = await readRecords();
  const entry = entryIn(board);
  const id = entry ? board.id : null;
  const { mode, strategy, layers, speed, boardId } = stored?.version === VERSION ? stored : {};
  // Another tab may have saved its board since.
  const view = boardId === id ? stored : { mode, strategy, layers, speed };
  const flaw = board?.version > VERSION ? "storageNewer" : "storageCorrupt";
  return {
    entry,
    displaced: entryIn(displaced),
    id,
    view,
    flaw: board === undefined ? undefined : flaw,
  };
}

/** @param {any} record */
function entryIn(record) {
  const { source, refused } = (record?.version === VERSION && record.entry) || {};
  const isWhole = isSource(source) && (refused === undefined || isSource(refused));
  return isWhole ? { source, refused } : undefined;
}

/** @returns {Promise<any[]>} */
async function readRecords() {
  try {
    const timeout = new Promise((_, reject) => setTimeout(reject, OPEN_TIMEOUT_MS));
    return await Promise.race([getMany(["board", "view", "displaced"], store), timeout]);
  } catch {
    notify("notice.storageRefused");
    return [];
  }
}

/**
 * The opening entry is not written back, so an unreadable record stays until the user moves on.
 * Nor is a link's board saved until the user changes it.
 * @param {history.Entry} savedEntry
 * @param {string | null} boardId
 * @param {history.Entry} [displaced]
 */
export function keepSaving(savedEntry, boardId, displaced) {
  const [saveBoard, saveView, saveDisplaced] = ["board", "view", "displaced"].map(saver);
  /** @param {history.Entry} entry */
  const stored = ({ source, refused }) => ({ source, refused });
  let wasLink = false;
  effect(() => {
    const entry = history.current.value;
    // While a board is loading, the view may already be that board's.
    if (!entry || entry.source !== source.value) return;
    if (!entry.link && entry !== savedEntry) {
      if (entry === displaced) {
        displaced = undefined;
        saveDisplaced({});
      } else if (
        wasLink &&
        boardId !== null &&
        savedEntry.source.content !== entry.source.content
      ) {
        displaced = savedEntry;
        saveDisplaced({ entry: stored(displaced) });
      }
      savedEntry = entry;
      boardId = Math.random().toString(36).slice(2);
      saveBoard({ id: boardId, entry: stored(entry) });
    }
    wasLink = Boolean(entry.link);
    if (!entry.link) saveView({ boardId, ...takeSnapshot() });
  });

  addEventListener("pagehide", () => {
    const link = history.current.value?.link;
    if (link)
      ifAllowed(() =>
        sessionStorage.setItem(LINK_VIEW, JSON.stringify({ link, view: takeSnapshot() })),
      );
  });
}

/**
 * Opening a link shows the sender's view, but a reload must not undo what the visitor has done since.
 * @param {string} link
 * @returns {object | undefined}
 */
export function viewBeforeReload(link) {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  if (navigation?.type !== "reload") return;
  const left = ifAllowed(() => JSON.parse(sessionStorage.getItem(LINK_VIEW) ?? ""));
  return left?.link === link ? left.view : undefined;
}

/**
 * For localStorage and sessionStorage. Where they are refused, saving the board has said so.
 * @template T
 * @param {() => T} useStorage
 */
export function ifAllowed(useStorage) {
  try {
    return mayStore ? useStorage() : undefined;
  } catch {
    return undefined;
  }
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
      if (!hasWarned) notify(isFull ? "notice.storageFull" : "notice.storageRefused");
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
