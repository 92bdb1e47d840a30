// Undo and redo.

import { computed, signal } from "@preact/signals-core";
import { newId } from "../saving/database.js";

/** @import { Source } from "../common/source.js" */

/**
 * One state of the user's work. Its board never changes, so two tabs can never disagree about an id.
 * @typedef {object} Entry
 * @property {string} id
 * @property {string} line Shared by a run of edits or keystrokes, of which only the last is kept.
 * @property {Source} source The board on screen.
 * @property {Pick<import("#wasm").Reading, "problem" | "rows" | "cols">} reading Of that board.
 * @property {Source} [refused] Text that could not be read. It is the user's work all the same.
 * @property {import("./snapshot.js").Snapshot} [view] How it was last looked at.
 * @property {string} [link] The fragment that it came from.
 * @property {boolean} [isOpening] The example that the page chose, not the user.
 * @property {boolean} [isTyped]
 * @property {boolean} [isRemoved] From the recent boards, while it was on show.
 */

const MOST_ENTRIES = 200;
const MOST_BYTES = 64 * 2 ** 20;
/** Keystrokes closer together than this are undone as one. */
const TYPING_PAUSE_MS = 1500;

const steps = signal({ entries: /** @type {Entry[]} */ ([]), at: -1 });
let lastKeystroke = -Infinity;

export const current = computed(() => entryAt(0));

/**
 * @param {Omit<Entry, "id" | "line">} parts
 * @param {string} [line] The one that it continues.
 * @returns {Entry}
 */
export function newEntry(parts, line) {
  const id = newId();
  return { ...parts, id, line: line ?? id };
}

/** Each line's last entry, up to the current one, newest first. */
export function pastLines() {
  const past = steps.value.entries.slice(0, steps.value.at + 1).reverse();
  return past.filter((entry, at) => past.findIndex(({ line }) => line === entry.line) === at);
}

/**
 * The entry `offset` steps from the current one.
 * @param {number} offset
 * @returns {Entry | undefined}
 */
export function entryAt(offset) {
  return steps.value.entries[steps.value.at + offset];
}

/** @param {number} offset */
export function move(offset) {
  lastKeystroke = -Infinity;
  steps.value = { ...steps.value, at: steps.value.at + offset };
}

/** @param {Entry} entry */
export function record(entry, isKeystroke = false) {
  const continues = isKeystroke && performance.now() - lastKeystroke < TYPING_PAUSE_MS;
  lastKeystroke = isKeystroke ? performance.now() : -Infinity;
  const kept = steps.value.entries.slice(0, steps.value.at + (continues ? 0 : 1));
  const entries = withinBudget([...kept, entry].slice(-MOST_ENTRIES));
  steps.value = { entries, at: entries.length - 1 };
}

/**
 * Drops the oldest entries once their texts add up, but always leaves one step to undo.
 * @param {Entry[]} entries
 */
function withinBudget(entries) {
  const counted = new Set();
  let bytes = 0;
  const lastDropped = entries.findLastIndex(({ source, refused }) => {
    for (const content of [source.content, refused?.content]) {
      // The edits of one board share its text.
      if (content instanceof Blob && !counted.has(content)) bytes += content.size;
      counted.add(content);
    }
    return bytes > MOST_BYTES;
  });
  return entries.slice(Math.max(0, Math.min(lastDropped + 1, entries.length - 2)));
}
