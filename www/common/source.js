// Everything needed to make a board again. History, storage and a new worker all start from this.

import catalogue from "#catalogue";

/** @import { BoardEdit, Options, Recipe } from "#wasm" */

/**
 * @typedef {object} Source
 * @property {string | Blob | Recipe} content
 * @property {Pick<Options, "problem" | "sizeLine">} reading Set when the user picks a reading.
 * @property {Required<Pick<Options, "neighbours" | "toward">>} rules
 * @property {BoardEdit[]} edits
 * @property {string} [example]
 */

/** A longer text makes a text area stutter, so it never enters one. */
export const LONGEST_TEXT = 100_000;

/**
 * What a new Blob holds, so that its first use need not read it back.
 * @type {WeakMap<Blob, string | ArrayBuffer[]>}
 */
export const atHand = new WeakMap();

/** Reading more at once would hold the page up. */
const PART = 2 ** 22;

/** @param {Blob} blob */
export async function inParts(blob) {
  const parts = [];
  for (let start = 0; start < blob.size; start += PART)
    parts.push(await blob.slice(start, start + PART).arrayBuffer());
  return parts;
}

export const JUDGE_RULES = catalogue.judgeRules;

/** @param {{ problem?: import("#wasm").Problem }} board */
export const problemOf = ({ problem }) =>
  catalogue.problems.find(({ id }) => id === problem) ?? catalogue.problems[0];

/** @param {Source} source */
export const hasJudgeRules = ({ rules }) =>
  rules.neighbours === JUDGE_RULES.neighbours && rules.toward === JUDGE_RULES.toward;

/**
 * @param {Source["content"]} content
 * @returns {Source}
 */
export function sourceOf(content, rules = JUDGE_RULES) {
  return { content: asBlobIfLong(content), reading: {}, rules, edits: [] };
}

/**
 * @param {Source["content"]} content
 * @returns {content is Recipe}
 */
export function isRecipe(content) {
  return typeof content !== "string" && !(content instanceof Blob);
}

/**
 * A Blob is cheap to pass to the worker and to store.
 * @template T
 * @param {T} content
 */
export function asBlobIfLong(content) {
  if (typeof content !== "string" || content.length <= LONGEST_TEXT) return content;
  const blob = new Blob([content]);
  atHand.set(blob, content);
  return blob;
}

/**
 * For a source from a link or from storage. The worker judges the board and the edits.
 * @param {any} source
 * @returns {source is Source}
 */
export function isSource(source) {
  /** @param {unknown} value */
  const isObject = (value) => typeof value === "object" && value !== null;
  return (
    (typeof source?.content === "string" || isObject(source?.content)) &&
    isObject(source.reading) &&
    catalogue.neighbours.includes(source.rules?.neighbours) &&
    catalogue.toward.includes(source.rules.toward) &&
    Array.isArray(source.edits)
  );
}
