// Undo and redo for the board. The steps last until a reload; saving/history.js keeps the boards.

import { computed, signal } from "@preact/signals-core";

/**
 * One step of undo. `link` is the fragment that it came from.
 * @typedef {import("../saving/version.js").BoardWork & { link?: string }} Entry
 */

const MOST_ENTRIES = 200;
const MOST_BYTES = 64 * 2 ** 20;

const steps = signal({ entries: /** @type {Entry[]} */ ([]), at: -1 });

export const current = computed(() => entryAt(0));

/** The entries up to the current one, newest first. */
export const past = () => steps.value.entries.slice(0, steps.value.at + 1).reverse();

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
  steps.value = { ...steps.value, at: steps.value.at + offset };
}

/**
 * @param {Entry} entry
 * @param {boolean} [joinsStep] It takes the current entry's place, so both are undone as one.
 */
export function record(entry, joinsStep = false) {
  const kept = steps.value.entries.slice(0, steps.value.at + (joinsStep ? 0 : 1));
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
