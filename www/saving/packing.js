// Turns a value into JSON and back. A Blob in it is named by a key, and stored as a file of its own,
// so that playing does not write a large board again and again.

import { markAsOld } from "./old-files.js";

/** @typedef {{ version: number, json: string, files: string[] }} Packed */

export const FORMAT = 3;
const OLDEST_PACKED_FORMAT = 2;

/** A file under any other key is older, and may be in an encoding that is no longer read. */
const FILE_PREFIX = "file.2.";

/** `crypto.randomUUID` is missing on plain HTTP. */
export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** @type {WeakMap<Blob, string>} */
const keyOfFile = new WeakMap();
/** @type {Map<string, WeakRef<Blob>>} */
const fileOfKey = new Map();

/** @param {string} key */
export const fileAt = (key) => fileOfKey.get(key)?.deref();

/**
 * @param {string} key
 * @param {Blob} file
 */
export function nameFile(key, file) {
  if (!key.startsWith(FILE_PREFIX)) markAsOld(file);
  keyOfFile.set(file, key);
  fileOfKey.set(key, new WeakRef(file));
}

/**
 * @param {object} value
 * @returns {Packed}
 */
export function pack(value) {
  /** @type {string[]} */
  const files = [];
  const json = JSON.stringify(value, (_, part) => {
    if (!(part instanceof Blob)) return part;
    const file = keyOfFile.get(part) ?? FILE_PREFIX + newId();
    nameFile(file, part);
    files.push(file);
    return { file };
  });
  return { version: FORMAT, json, files };
}

/**
 * Gives undefined for a damaged or newer record. A file that is gone comes out as null.
 * @param {any} packed
 */
export function unpack(packed) {
  const isKnown = packed?.version >= OLDEST_PACKED_FORMAT && packed.version <= FORMAT;
  if (!isKnown) return undefined;
  try {
    return JSON.parse(packed.json, (_, part) => (part?.file ? (fileAt(part.file) ?? null) : part));
  } catch {
    return undefined;
  }
}

/**
 * @param {any} packed It may be damaged or newer.
 * @returns {string[]}
 */
export const filesOf = (packed) => (Array.isArray(packed?.files) ? packed.files.map(String) : []);
