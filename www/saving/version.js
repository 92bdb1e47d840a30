// A version is one state of a board or a program. The versions of one piece of work share a row.

import { isExample } from "../common/examples.js";
import { isLanguage } from "../common/languages.js";
import { isRecipe, isSource } from "../common/source.js";
import { pack } from "./packing.js";

/** @import { Problem, Reading } from "#wasm" */
/** @import { Source } from "../common/source.js" */

/**
 * @typedef {object} Origin
 * @property {string} [row] Work with no row joins an equal version, or else begins a row.
 * @property {string} [name] The name of the file that it came in.
 * @property {boolean} [canBeMadeAgain] It is an example, a recipe or a listing, and is unedited.
 * @property {boolean} [isFromLink] It began as somebody else's.
 */

/**
 * @typedef {object} BoardParts
 * @property {Source} source The board on screen.
 * @property {Pick<Reading, "problem" | "rows" | "cols">} reading How that board was read.
 * @property {Source} [refused] Text that could not be read. It is the user's work all the same.
 * @property {string} [preview] The start of the text on show, if it is a file or has edits.
 * @property {Record<string, any>} [view] How it was last looked at.
 * @property {boolean} [isOpening] It is the example that the page chose, and not the user.
 */

/**
 * @typedef {object} ProgramParts
 * @property {Problem} problem
 * @property {import("../common/languages.js").Language} language
 * @property {string} text
 * @property {boolean} [isGuessing] Nobody has named its language, so that follows the text.
 */

/** @typedef {Origin & BoardParts} BoardWork */
/** @typedef {Origin & ProgramParts} ProgramWork */
/** @typedef {BoardWork | ProgramWork} Work */

/**
 * @typedef {object} Keeping
 * @property {string} id
 * @property {string} row
 * @property {number} time When it was made.
 * @property {number} used When it last came on show.
 * @property {boolean} [isDraft] The tab that is typing it may still discard it.
 */

/**
 * @template {Work} [Kind=Work]
 * @typedef {Kind & Keeping} Version
 */

/**
 * @template {Work} Given
 * @param {Given} work
 * @returns {work is Given & BoardWork}
 */
export const isBoard = (work) => "source" in work;

/**
 * @template {Work} Given
 * @param {Given} work
 * @returns {work is Given & ProgramWork}
 */
export const isProgram = (work) => "text" in work;

/**
 * An example is kept for the sake of its view, but it has a menu of its own.
 * @param {Work} work
 */
export function isListed(work) {
  if (!isBoard(work)) return true;
  return Boolean(work.refused) || !isExample(work.source.example);
}

/** @type {WeakMap<Work, string>} */
const signatures = new WeakMap();

/**
 * Two versions with one signature hold the same work. A view or a language only describes it.
 * @param {Work} work
 */
export function signatureOf(work) {
  let signature = signatures.get(work);
  if (signature === undefined) {
    const content = isBoard(work) ? [work.source, work.refused] : [work.problem, work.text];
    signature = pack([Boolean(work.canBeMadeAgain), content]).json;
    signatures.set(work, signature);
  }
  return signature;
}

/**
 * Gives the text that the user typed or brought, or undefined for a recipe or a file.
 * @param {Work} work
 */
export function textOf(work) {
  if (!isBoard(work)) return work.text;
  const { content } = work.refused ?? work.source;
  return typeof content === "string" ? content : undefined;
}

/**
 * Checks what comes from storage. The worker judges a board's text and its edits.
 * @param {any} work
 * @returns {work is Work}
 */
export function isWork(work) {
  if (typeof work?.text === "string") {
    return typeof work.problem === "string" && isLanguage(work.language);
  }
  return (
    isSource(work?.source) &&
    (work.refused === undefined || isSource(work.refused)) &&
    [work.reading?.rows, work.reading?.cols].every(Number.isInteger)
  );
}

/**
 * Reads a stored version. Format 2 had no rows, and did not say what can be made again.
 * @param {any} stored
 * @returns {Version | undefined}
 */
export function versionFrom(stored) {
  const { id, row, time, used } = stored ?? {};
  if (typeof id !== "string" || !isWork(stored)) return undefined;
  const made = Number(time) || 0;
  const version = { ...stored, id, row: row ?? id, time: made, used: Number(used) || made };
  if (row === undefined && isBoard(version)) {
    const isUnedited = !version.refused && version.source.edits.length === 0;
    version.canBeMadeAgain = isUnedited && (isRecipe(version.source.content) || !isListed(version));
  }
  return version;
}

/**
 * Groups versions by row. The rows, and the versions in each, come in the order given.
 * @template {Version} Kept
 * @param {Kept[]} versions
 */
export function rowsOf(versions) {
  /** @type {Map<string, Kept[]>} */
  const rows = new Map();
  for (const version of versions) {
    const row = rows.get(version.row) ?? [];
    row.push(version);
    rows.set(version.row, row);
  }
  return [...rows.values()];
}
