// Undo and redo.

import { computed, signal } from "@preact/signals-core";

/** @import { Source } from "../common/source.js" */

/**
 * @typedef {object} Entry
 * @property {Source} source The board on screen.
 * @property {Source} [refused] Text that could not be read. It is the user's work all the same.
 * @property {Partial<import("../saving/snapshot.js").Snapshot>} [view] How to show it when it is next shown.
 * @property {string} [link] The fragment that it came from.
 */

const MOST_ENTRIES = 200;
const MOST_BYTES = 64 * 2 ** 20;
/** Keystrokes closer together than this are undone as one. */
const TYPING_PAUSE_MS = 1500;

const line = signal({ entries: /** @type {Entry[]} */ ([]), at: -1 });
let lastKeystroke = -Infinity;

export const current = computed(() => entryAt(0));

/**
 * The entry `offset` steps from the current one.
 * @param {number} offset
 * @returns {Entry | undefined}
 */
export function entryAt(offset) {
  return line.value.entries[line.value.at + offset];
}

/** @param {number} offset */
export function move(offset) {
  lastKeystroke = -Infinity;
  line.value = { ...line.value, at: line.value.at + offset };
}

/** @param {Entry} entry */
export function record(entry, isKeystroke = false) {
  const continues = isKeystroke && performance.now() - lastKeystroke < TYPING_PAUSE_MS;
  lastKeystroke = isKeystroke ? performance.now() : -Infinity;
  const kept = line.value.entries.slice(0, line.value.at + (continues ? 0 : 1));
  const entries = withinBudget([...kept, entry].slice(-MOST_ENTRIES));
  line.value = { entries, at: entries.length - 1 };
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
