// The boards that the user brought, generated or edited, in any tab, newest first.

import catalogue from "#catalogue";
import { mayStore } from "../basics/address.js";
import { notify } from "../basics/notice.js";
import { owned } from "../basics/signals.js";
import { isExample } from "../common/examples.js";
import { abortUpdates, pack, update } from "./database.js";

/** @import { Entry } from "../app/history.js" */
/** @import { Kept } from "./database.js" */

export const MOST_BOARDS = 30;
export const MOST_MEBIBYTES = 512;
const SAVE_INTERVAL_MS = 250;
/** A blocked database never answers, and the page must not wait for ever. */
const OPEN_TIMEOUT_MS = 4000;

/** Examples are here too, for the sake of their views, but are not listed or counted. */
const [recent, setRecent] = owned(/** @type {Kept[]} */ ([]));

export { recent };

/** @type {Map<string, Kept>} */
const unsaved = new Map();
/** @type {Set<string>} */
const dropped = new Set();
/**
 * For each line that this tab began, the entry that stands for it. No tab replaces another's.
 * @type {Map<string, string>}
 */
const keptOfLine = new Map();
const otherTabs = mayStore ? new BroadcastChannel("rollboard") : null;
let [isSaving, hasWarned] = [false, false];

/** @param {Entry} entry */
export const isListed = ({ source, refused }) => Boolean(refused) || !isExample(source.example);

/** @param {Entry} entry */
const signature = ({ source, refused }) => pack([source, refused]).json;

/** @param {Entry} entry */
export function recentTwinOf(entry) {
  const wanted = signature(entry);
  return recent.peek().find((other) => signature(other) === wanted);
}

/** @param {unknown} content */
const sizeOf = (content) =>
  content instanceof Blob ? content.size : typeof content === "string" ? content.length : 0;

/**
 * The newest that fit. A large board that does not fit takes no small ones with it.
 * @param {Kept[]} all
 */
function bounded(all) {
  let [count, bytes] = [0, 0];
  const counted = new Set();
  return all
    .toSorted((one, other) => other.time - one.time)
    .filter((entry) => {
      const { source, refused, view } = entry;
      const parts = [source.content, refused?.content, view?.output];
      const more = parts.reduce((sum, part) => sum + (counted.has(part) ? 0 : sizeOf(part)), 0);
      if (bytes + more > MOST_MEBIBYTES * 2 ** 20) return false;
      if (isListed(entry) && ++count > MOST_BOARDS) return false;
      for (const part of parts) counted.add(part);
      bytes += more;
      return true;
    });
}

/**
 * Saves an entry in place of the one before it in its line.
 * @param {Entry} entry
 * @param {boolean} isNew Whether it has just come on show, and does not only have a new view.
 */
export function keep(entry, isNew) {
  const { id, line, source, reading, refused, view, isOpening } = entry;
  const text = refused?.content;
  // Neither an emptied box nor a file that was never read is worth the place of a board.
  const isNothing =
    (typeof text === "string" && !text.trim()) || sizeOf(text) > catalogue.mostBytes;
  if (entry.isRemoved || isNothing) return;
  const known = recent.peek().find((other) => other.id === id);
  // The clock may stand still, or go back.
  const now = Math.max(Date.now(), (recent.peek()[0]?.time ?? 0) + 1);
  const kept = {
    id,
    line,
    source,
    reading,
    refused,
    view,
    isOpening,
    time: known && !isNew ? known.time : now,
  };
  const before = keptOfLine.get(line);
  if (isNew && !known) keptOfLine.set(line, id);
  if (before && before !== id) remove(before);
  if (known && !isNew) known.view = view;
  else setRecent(bounded([kept, ...recent.peek().filter((other) => other !== known)]));
  dropped.delete(id);
  unsaved.set(id, kept);
  // The tab may be closed at any moment, so a new board does not wait its turn.
  if (!known && isSaving && !entry.isTyped) flush();
  save();
}

/** @param {string} id */
export function remove(id) {
  setRecent(recent.peek().filter((entry) => entry.id !== id));
  unsaved.delete(id);
  dropped.add(id);
  save();
}

/** Writes soon, and merges the changes that come while a write is under way. */
async function save() {
  if (isSaving) return;
  isSaving = true;
  // A new entry and the removal of the one before it go in one transaction.
  await Promise.resolve();
  while (unsaved.size + dropped.size > 0) {
    await flush();
    await new Promise((resolve) => setTimeout(resolve, SAVE_INTERVAL_MS));
  }
  isSaving = false;
}

/** What may not have reached the database yet. */
export const backlog = () => ({ entries: [...unsaved.values()], ids: [...dropped] });

/** @param {ReturnType<typeof backlog>} left By the page before a reload. */
export function resume({ entries, ids }) {
  for (const id of ids) remove(id);
  for (const entry of entries) {
    const wasRaised = recent.peek().some(({ id, time }) => id === entry.id && time < entry.time);
    keep({ ...entry, line: entry.id }, wasRaised);
  }
}

/**
 * Writes what waits, and takes in what other tabs have saved.
 * @returns {Promise<any[] | undefined>} The records that are damaged or newer; nothing on a failure.
 */
export async function flush() {
  const { entries, ids } = backlog();
  const settle = () => {
    for (const entry of entries) if (unsaved.get(entry.id) === entry) unsaved.delete(entry.id);
    for (const id of ids) dropped.delete(id);
  };
  if (!mayStore) return void settle();
  try {
    const found = await update(entries, ids, bounded).finally(settle);
    if (!found) return [];
    const stored = found.kept.filter(({ id }) => !unsaved.has(id) && !dropped.has(id));
    setRecent(bounded([...unsaved.values(), ...stored]));
    if (entries.length + ids.length > 0) otherTabs?.postMessage(null);
    return found.strays;
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    if (!hasWarned) notify(isFull ? "notice.storageFull" : "notice.storageRefused");
    hasWarned = true;
  }
}

/** @returns {ReturnType<typeof flush>} */
export function readRecent() {
  otherTabs?.addEventListener("message", flush);
  addEventListener("pagehide", ({ persisted }) => {
    // Frozen for the Back button in mid-transaction, this page would lock every other out in WebKit.
    if (persisted) abortUpdates();
    else if (unsaved.size + dropped.size > 0) flush();
  });
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(void notify("notice.storageRefused")), OPEN_TIMEOUT_MS);
    flush()
      .then(resolve)
      .finally(() => clearTimeout(timer));
  });
}
