// What the tracer makes of a program's values. An entry of a list is packed into one number, so that
// comparing a list with its copy allocates nothing.

import { ABSENT, LARGEST, NUMBER } from "./log.js";

/** The packed form of a value that cannot be drawn, and of an entry that is not there. */
export const NOTHING = -Infinity;

/** Each half of a pair must be nearer to zero than this. */
const HALF_LIMIT = 2 ** 20;
const HALF_RANGE = 2 * HALF_LIMIT;
/** Packed pairs start here, above every plain number. It is a multiple of HALF_RANGE. */
const FIRST_PAIR = 2 ** 43;

const NUMBER_AS_TEXT = /^\d{1,9}$/;
/** It matches keys such as "3,4", "3_4" and "(3,4)". */
const PAIR_AS_TEXT = /^\W?(\d+)[,_:-](\d+)\W?$/;

/**
 * @param {unknown} value
 * @returns {value is ArrayLike<unknown>}
 */
export function isList(value) {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

/**
 * An instance of the program's own class is no container. Its fields are followed one by one.
 * @param {unknown} value
 * @returns {value is object}
 */
export function isContainer(value) {
  if (typeof value !== "object" || value === null) return false;
  const kind = value.constructor;
  return isList(value) || kind === Map || kind === Set || kind === Object;
}

/**
 * Recognises two small integers, as in `[1, 2]` or `{ r: 1, c: 2 }`.
 * @param {unknown} value
 * @returns {[number, number] | undefined}
 */
export function asPair(value) {
  if (typeof value !== "object" || value === null) return undefined;
  const parts = isList(value) ? value : Object.values(value);
  if (parts.length !== 2) return undefined;
  const first = parts[0];
  const second = parts[1];
  return isHalf(first) && isHalf(second) ? [first, second] : undefined;
}

/** @param {unknown} value */
export function pack(value) {
  if (typeof value === "number") return Math.max(-LARGEST, Math.min(LARGEST, value)) | 0;
  if (typeof value === "boolean") return Number(value);
  // A program that forgets to convert its input keeps the heights as text.
  if (typeof value === "string" && NUMBER_AS_TEXT.test(value)) return Number(value);
  const pair = typeof value === "string" ? pairInText(value) : asPair(value);
  if (pair) return FIRST_PAIR + (pair[0] + HALF_LIMIT) * HALF_RANGE + (pair[1] + HALF_LIMIT);
  // A cell that lists its marbles is logged as their number.
  if (isList(value)) return value.length;
  return NOTHING;
}

/**
 * Gives the two words that stand for a packed value in the log.
 * @param {number} packed
 */
export function unpack(packed) {
  if (packed === NOTHING) return [0, ABSENT];
  if (packed < FIRST_PAIR) return [packed, NUMBER];
  const first = Math.floor((packed - FIRST_PAIR) / HALF_RANGE) - HALF_LIMIT;
  const second = (packed % HALF_RANGE) - HALF_LIMIT;
  return [first, second];
}

/**
 * @param {unknown} value
 * @returns {value is number}
 */
function isHalf(value) {
  return typeof value === "number" && Number.isInteger(value) && Math.abs(value) < HALF_LIMIT;
}

/** @param {string} text */
function pairInText(text) {
  const match = PAIR_AS_TEXT.exec(text);
  if (!match) return undefined;
  return asPair([Number(match[1]), Number(match[2])]);
}
