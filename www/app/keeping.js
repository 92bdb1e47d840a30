// Each board that comes on show becomes a step of undo, and a version in the history.

import { effect } from "@preact/signals-core";
import catalogue from "#catalogue";
import { Autosave } from "../saving/autosave.js";
import { history, writeViewSoon } from "../saving/kept.js";
import { takeSnapshot } from "./snapshot.js";
import * as undo from "./undo.js";

/** @import { ReadonlySignal } from "@preact/signals-core" */
/** @import { Entry } from "./undo.js" */

/** Keystrokes closer together than this are undone as one. */
const TYPING_PAUSE_MS = 1500;

/** @type {Autosave<import("../saving/version.js").BoardWork>} */
const autosave = new Autosave(history);
let lastKeystroke = -Infinity;

/**
 * @param {Entry} entry
 * @param {number} [keystrokeTime] When the key was pressed, if one key made this entry.
 */
export function record(entry, keystrokeTime) {
  const isSameWork = entry.row !== undefined && entry.row === undo.current.value?.row;
  const pause = (keystrokeTime ?? Infinity) - lastKeystroke;
  lastKeystroke = keystrokeTime ?? -Infinity;
  keep(entry, keystrokeTime);
  undo.record(entry, isSameWork && pause < TYPING_PAUSE_MS);
}

/** @param {1 | -1} offset */
export function move(offset) {
  const entry = undo.entryAt(offset);
  if (!entry) return;
  lastKeystroke = -Infinity;
  keep(entry);
  undo.move(offset);
}

/** @param {Entry} entry It was on show before the page was loaded. */
export function resume(entry) {
  if (isWorthKeeping(entry)) autosave.resume(entry);
  undo.record(entry);
}

/**
 * A link's board is kept only once the visitor changes it. This gives the row for that change.
 * @param {Entry} entry
 */
export function adoptLinked({ link: _, ...work }) {
  return autosave.show(work).row;
}

/**
 * Gives the entry its row, if it has none.
 * @param {Entry} entry
 * @param {number} [keystrokeTime]
 */
function keep(entry, keystrokeTime) {
  entry.view = takeSnapshot();
  if (entry.link) autosave.leave();
  else if (!isWorthKeeping(entry)) autosave.empty();
  else if (keystrokeTime === undefined) entry.row = autosave.show(entry).row;
  else entry.row = autosave.type(entry, keystrokeTime).row;
}

/**
 * An empty text, or a file that was too large to read, is not kept.
 * @param {Entry} entry
 */
function isWorthKeeping({ refused }) {
  const text = refused?.content;
  if (text instanceof Blob) return text.size <= catalogue.mostBytes;
  return typeof text !== "string" || text.trim() !== "";
}

/** What has been typed so far is never overwritten. */
export const settleBoard = () => autosave.settle();

/** @param {ReadonlySignal<boolean>} isChanging While it is true, the view may be the next board's. */
export function keepViews(isChanging) {
  effect(() => {
    const entry = undo.current.value;
    if (!entry || isChanging.value) return;
    entry.view = takeSnapshot();
    autosave.keepView(entry.view);
    writeViewSoon();
  });
}
