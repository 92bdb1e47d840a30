// Every change of board. Each one loads a whole source, and is one step of undo.

import { owned } from "../basics/signals.js";
import { sourceOf } from "../common/source.js";
import { recentTwinOf } from "../saving/recent.js";
import { board, complain, problem, refusal, showBoardText, showRefusal, source } from "./board.js";
import { ask, send } from "./engine.js";
import * as history from "./history.js";
import { load, loadEntry } from "./loading.js";
import { enqueue } from "./queue.js";
import { placeIn, takeSnapshot } from "./snapshot.js";

/** @import { Edit, Reading, Recipe, Refusal } from "#wasm" */
/** @import { Source } from "../common/source.js" */
/** @import { Snapshot } from "./snapshot.js" */
/** @import { Entry } from "./history.js" */

/**
 * What is in the text area, and what became of the text before it.
 * @typedef {{ text: string, isKeystroke: boolean, isReplaced: boolean, startsLine: boolean }} Typing
 */
/**
 * A change is plain data, so that one that a reload overtakes can be made afterwards.
 * @typedef {{ typing: Typing } | { text: string | Blob } | { reading: Source["reading"] }
 *   | { recipe: Recipe } | { example: Source } | { edit: Edit } | { rules: Partial<Source["rules"]> }} Change
 */

/** @type {Change[]} */
export const pending = [];
/** While it is true, the view on show may already be the next entry's. */
const [isChanging, setChanging] = owned(false);
/** Counts the times that another board was asked for. What was typed for one is not for the next. */
const [boardsAsked, setBoardsAsked] = owned(0);

export { boardsAsked, isChanging };

/**
 * Runs a task that may leave the current entry, which then keeps its view.
 * @template T
 * @param {() => Promise<T>} task
 */
export function leave(task, isSameBoard = false) {
  if (!isSameBoard) setBoardsAsked(boardsAsked.peek() + 1);
  return enqueue(() => {
    if (history.current.value) history.current.value.view = takeSnapshot();
    setChanging(true);
    return task().finally(() => setChanging(false));
  });
}

/**
 * @param {Change} change
 * @returns {Promise<{ refusal?: Refusal } | undefined>} Nothing if it was cancelled.
 */
export function submit(change) {
  const [{ content }, { output }] = [source.value, takeSnapshot()];
  pending.push(change);
  const settle = () => pending.includes(change) && pending.splice(pending.indexOf(change), 1);
  const task = async () => {
    // An output is for one board. But one that has come since the change is for the new board.
    const stale = takeSnapshot().output === output ? { output: "" } : {};
    const isOvertaken =
      ("edit" in change && content !== source.value.content) || !pending.includes(change);
    const outcome = isOvertaken ? {} : await make(change, { bookmark: null, ...stale });
    settle();
    return outcome;
  };
  return leave(task, "edit" in change || "rules" in change).finally(settle);
}

/**
 * @param {Change} change
 * @param {Snapshot} edited The part of the view that an edit undoes.
 */
async function make(change, edited) {
  const [now, entry] = [source.value, history.current.value];
  const fresh = { tick: 0, camera: null, selected: null, ...edited };
  if ("typing" in change) return makeTyped(change.typing, fresh);
  if ("text" in change) return makeText(sourceOf(change.text, now.rules), fresh);
  if ("reading" in change) return makeText({ ...(entry?.refused ?? now), ...change }, fresh);
  if ("recipe" in change) return makeBoard(sourceOf(change.recipe, now.rules), fresh, true);
  if ("example" in change) return makeBoard(change.example, fresh);
  if ("edit" in change) {
    const next = { ...now, edits: [...now.edits, change.edit], example: undefined };
    // The board as it was brought stays among the recent ones, and so does a text with a typo.
    const continues = now.edits.length > 0 && !entry?.refused;
    return makeBoard(next, edited, false, continues ? entry?.line : undefined);
  }
  const rules = { ...now.rules, ...change.rules };
  const parts = {
    source: { ...now, rules, example: undefined },
    refused: entry?.refused && { ...entry.refused, rules },
  };
  const loaded = await loadEntry(parts, {});
  if (loaded.board) record(parts, entry?.line);
  return loaded;
}

/** @type {(parts: Omit<Entry, "id" | "line" | "reading">, line?: string) => void} */
function record(parts, line) {
  if (!board.value) return;
  const entry = history.newEntry({ ...parts, reading: board.value.reading }, line);
  // The same board brought again is the same recent board.
  const twin = line || parts.isTyped || parts.source.edits.length > 0 ? null : recentTwinOf(entry);
  const isKeystroke = Boolean(parts.isTyped && line);
  history.record(twin ? { ...entry, id: twin.id, line: twin.id } : entry, isKeystroke);
}

/** @type {(next: Source, view: Snapshot, mustFitFile?: boolean, line?: string) => ReturnType<typeof load>} */
async function makeBoard(next, view, mustFitFile, line) {
  const loaded = await load(next, view, mustFitFile);
  complain(loaded.refusal ?? null);
  if (!loaded.board) return loaded;
  showUnlessTypedOver(loaded.text);
  record({ source: next }, line);
  return loaded;
}

/**
 * A text stays on show even if it is refused.
 * @param {Source} next
 * @param {Snapshot} view
 * @param {{ line?: string }} [typed]
 */
async function makeText(next, view, typed) {
  const loaded = await load(next, view);
  if (!loaded.board && !loaded.refusal) return loaded;
  complain(null);
  if (loaded.refusal) showRefusal({ ...loaded.refusal, source: next });
  if (!typed) showUnlessTypedOver(loaded.text);
  const parts = loaded.board ? { source: next } : { source: source.value, refused: next };
  record({ ...parts, isTyped: Boolean(typed) }, typed?.line);
  return loaded;
}

/** @param {string | null} text */
function showUnlessTypedOver(text) {
  if (!pending.some((change) => "typing" in change)) showBoardText(text);
}

/**
 * @param {Typing} typing
 * @param {Snapshot} view
 */
async function makeTyped({ text, isKeystroke, isReplaced, startsLine }, view) {
  const [before, entry] = [refusal.value?.source ?? source.value, history.current.value];
  const next = sourceOf(text, before.rules);
  // Only a reading that the user chose says whether there is a size line.
  if (!isReplaced && before.edits.length === 0 && "sizeLine" in before.reading) {
    next.reading = before.reading;
  } else if (isKeystroke) {
    // Half of one problem's input is often a whole grid for the other.
    const found = await ask("readingOf", text, next);
    const isGuess = found && (!found.sizeLine || !text.trim().includes("\n"));
    if (isGuess && found.problem !== problem.value.id) next.reading = { problem: problem.value.id };
  }
  const continues = entry?.isTyped && !isReplaced && !startsLine;
  return makeText(next, view, { line: continues ? entry.line : undefined });
}

/**
 * The text area's own contents, which are never written back to it.
 * @param {Typing} typing
 */
export function typeText(typing) {
  showBoardText(typing.text);
  // Of several keystrokes that wait, only the last needs loading. The first may be under way.
  const last = pending.length > 1 && pending.at(-1);
  if (last && "typing" in last && !last.typing.isReplaced && !last.typing.startsLine) {
    if (!typing.isReplaced && !typing.startsLine) pending.pop();
  }
  return submit({ typing });
}

/** @param {string | Blob} text Pasted, or a file. */
export const openText = (text) => submit({ text });

/** @param {Reading} reading */
export const readAs = ({ problem, sizeLine }) => submit({ reading: { problem, sizeLine } });

/** @param {Source} example */
export const openExample = (example) => submit({ example });

/** @param {Recipe} recipe */
export const generate = (recipe) => submit({ recipe });

/** @param {Edit} edit */
export const edit = (edit) => submit({ edit });

/** @param {Partial<Source["rules"]>} rules */
export const setRules = (rules) => submit({ rules });

/**
 * Goes back to tick 0, where marbles are placed.
 * @param {number} cell
 */
export const toggleMarble = (cell) => edit({ marble: cell }).then(() => send("seek", 0));

/**
 * Goes back to an entry, as a new step of undo.
 * @param {Entry} entry
 * @param {boolean} withWholeView Else only the place on its board.
 */
export const reopen = (entry, withWholeView) =>
  leave(async () => {
    const loaded = await loadEntry(entry, viewOf(entry, withWholeView));
    complain(loaded.refusal ?? null);
    if (loaded.board) history.record({ ...entry, isTyped: false });
    return loaded;
  });

/** @param {1 | -1} offset */
export const travel = (offset) =>
  leave(async () => {
    const entry = history.entryAt(offset);
    if (!entry) return;
    // A link brings a whole view, and leaving it gives the user's own back.
    const isWhole = Boolean(entry.link || history.current.value?.link);
    if ((await loadEntry(entry, viewOf(entry, isWhole))).board) history.move(offset);
  });

/** @type {(entry: Pick<Entry, "view">, isWhole: boolean) => Snapshot} */
export function viewOf({ view = {} }, isWhole) {
  const unset = Object.keys(isWhole ? takeSnapshot() : {}).map((name) => [name, undefined]);
  return { ...Object.fromEntries(unset), ...(isWhole ? view : placeIn(view)) };
}
