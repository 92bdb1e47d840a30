// The recent boards in IndexedDB. docs/architecture.md describes the records.

import { createStore, promisifyRequest as result } from "idb-keyval";
import { isSource } from "../common/source.js";

/** @typedef {import("../app/history.js").Entry & { time: number }} Kept */
/** @typedef {{ version: number, json: string, files: string[] }} Packed */

export const VERSION = 2;
export const store = createStore("rollboard", "saved");

/** `crypto.randomUUID` is missing on plain HTTP. */
export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/**
 * A Blob has a record of its own, so that playing does not write a large board again and again.
 * @type {WeakMap<Blob, string>}
 */
const keyOfFile = new WeakMap();
/** @type {Map<string, WeakRef<Blob>>} */
const fileOfKey = new Map();
/**
 * WebKit's private windows refuse Blobs, but take their bytes.
 * @type {WeakMap<Blob, ArrayBuffer>}
 */
const bytesOfFile = new WeakMap();

/** @type {Set<IDBTransaction>} */
const underWay = new Set();

/** `update` tries them again if the page runs on. */
export function abortUpdates() {
  for (const transaction of underWay) {
    try {
      transaction.abort();
    } catch {
      // It is already being committed.
    }
  }
}

/** @type {(key: string, file: Blob) => Blob} */
function remember(key, file) {
  keyOfFile.set(file, key);
  fileOfKey.set(key, new WeakRef(file));
  return file;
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
    const file = keyOfFile.get(part) ?? `file.${newId()}`;
    remember(file, part);
    files.push(file);
    return { file };
  });
  return { version: VERSION, json, files };
}

/**
 * Undefined if it is damaged or newer. A file that is gone comes out as null.
 * @param {any} packed
 */
export function unpack(packed) {
  /** @type {(key: string, part: any) => unknown} */
  const withFiles = (_, part) => (part?.file ? (fileOfKey.get(part.file)?.deref() ?? null) : part);
  try {
    return packed.version === VERSION ? JSON.parse(packed.json, withFiles) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {any} entry
 * @returns {entry is Kept}
 */
export const isEntry = (entry) =>
  typeof entry?.id === "string" &&
  isSource(entry.source) &&
  (entry.refused === undefined || isSource(entry.refused)) &&
  [entry.reading?.rows, entry.reading?.cols].every(Number.isInteger);

/**
 * Writes, deletes, and reads what is there, all in one transaction, so that tabs cannot cross.
 * A damaged or newer record is left alone.
 * @param {Kept[]} entries
 * @param {string[]} dropped
 * @param {(all: Kept[]) => Kept[]} choose Which to keep.
 * @returns {Promise<{ kept: Kept[], strays: any[] } | undefined>} Nothing if only views changed.
 */
export async function update(entries, dropped, choose) {
  const records = new Map(entries.map((entry) => [`recent.${entry.id}`, pack(entry)]));
  const attempt = () => store("readwrite", (saved) => transact(saved, records, dropped, choose));
  return attempt().catch(async (error) => {
    if (error?.name === "QuotaExceededError") throw error;
    for (const key of [...records.values()].flatMap(({ files }) => files)) {
      const file = fileOfKey.get(key)?.deref();
      if (file) bytesOfFile.set(file, await file.arrayBuffer());
    }
    return attempt();
  });
}

/**
 * @param {IDBObjectStore} saved
 * @param {Map<string, Packed>} records
 * @param {string[]} dropped
 * @param {(all: Kept[]) => Kept[]} choose
 */
async function transact(saved, records, dropped, choose) {
  underWay.add(saved.transaction);
  const done = result(saved.transaction).finally(() => underWay.delete(saved.transaction));
  done.catch(() => {});
  const keys = new Set((await result(saved.getAllKeys())).map(String));
  const countBefore = keys.size;
  for (const [key, record] of records) {
    for (const fileKey of record.files.filter((fileKey) => !keys.has(fileKey))) {
      const file = fileOfKey.get(fileKey)?.deref();
      saved.put(file && (bytesOfFile.get(file) ?? file), fileKey);
      keys.add(fileKey);
    }
    saved.put(record, key);
    keys.add(key);
  }
  if (records.size > 0 && dropped.length === 0 && keys.size === countBefore)
    return void (await done);
  for (const id of dropped) saved.delete(`recent.${id}`);

  const found = await result(saved.getAll(IDBKeyRange.bound("recent.", "recent/")));
  const [all, strays] = /** @type {[Kept[], any[]]} */ ([[], []]);
  for (const record of found) {
    // Held here, so that none is collected before it is unpacked.
    const files = [];
    for (const key of Array.isArray(record?.files) ? record.files : []) {
      const known = fileOfKey.get(key)?.deref();
      const stored = known ?? (await result(saved.get(String(key))));
      files.push(known ?? (stored && remember(key, new Blob([stored]))));
    }
    const entry = unpack(record);
    if (isEntry(entry)) all.push({ ...entry, line: entry.id });
    else strays.push(record);
  }
  const kept = choose(all);
  for (const entry of all) if (!kept.includes(entry)) saved.delete(`recent.${entry.id}`);
  const used = [...kept.map(pack), ...strays].flatMap((record) => record?.files);
  for (const key of keys) if (key.startsWith("file.") && !used.includes(key)) saved.delete(key);
  await done;
  return { kept, strays };
}
