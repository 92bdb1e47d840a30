// Versions in IndexedDB, one record each. docs/architecture.md describes the records.

import { createStore, promisifyRequest as resultOf } from "idb-keyval";
import { fileAt, filesOf, nameFile, pack, unpack } from "./packing.js";
import { versionFrom } from "./version.js";

/** @import { Version } from "./version.js" */

/** @typedef {[id: string, version: Version | null]} Write Null deletes the version. */

export const store = createStore("rollboard", "saved");

/** @param {string} id */
const keyOf = (id) => `recent.${id}`;

/** @param {string} kind In the order of keys, "/" comes straight after ".". */
const keysOfKind = (kind) => IDBKeyRange.bound(`${kind}.`, `${kind}/`);

/** @type {Set<IDBTransaction>} */
const underWay = new Set();

/** The history tries a failed write again, if the page runs on. */
export function abortTransactions() {
  for (const transaction of underWay) abort(transaction);
}

/**
 * @param {string[]} [ids] Without them, it reads every record.
 * @returns {Promise<{ versions: Version[], strays: any[] }>} A stray is a damaged or newer record.
 */
export function read(ids) {
  return inTransaction("readonly", async (saved) => {
    const records = ids
      ? await Promise.all(ids.map((id) => resultOf(saved.get(keyOf(id)))))
      : await resultOf(saved.getAll(keysOfKind("recent")));
    const versions = [];
    const strays = [];
    for (const record of records) {
      if (record === undefined) continue;
      const version = await versionIn(record, saved);
      if (version) versions.push(version);
      else strays.push(record);
    }
    return { versions, strays };
  });
}

/**
 * @param {any} record
 * @param {IDBObjectStore} saved
 */
async function versionIn(record, saved) {
  // The files are held here, so that none is collected before the record is unpacked.
  const held = [];
  for (const key of filesOf(record)) {
    let file = fileAt(key);
    const stored = file ? undefined : await resultOf(saved.get(key));
    if (stored) {
      file = new Blob([stored]);
      nameFile(key, file);
    }
    held.push(file);
  }
  return versionFrom(unpack(record));
}

/**
 * Makes all of the changes, or none.
 * @param {Write[]} writes
 */
export async function write(writes) {
  /** @type {Map<string, Blob | ArrayBuffer | undefined>} */
  const files = new Map();
  for (const [, version] of writes) {
    for (const key of filesOf(version && pack(version))) files.set(key, fileAt(key));
  }
  const attempt = () => inTransaction("readwrite", (saved) => writeTo(saved, writes, files));
  try {
    await attempt();
  } catch (error) {
    if (isFull(error) || files.size === 0) throw error;
    // WebKit's private windows refuse Blobs, but take their bytes.
    for (const key of files.keys()) files.set(key, await fileAt(key)?.arrayBuffer());
    await attempt();
  }
}

/** @param {unknown} error */
export const isFull = (error) =>
  error instanceof DOMException && error.name === "QuotaExceededError";

/**
 * @param {IDBObjectStore} saved
 * @param {Write[]} writes
 * @param {Map<string, Blob | ArrayBuffer | undefined>} files
 */
async function writeTo(saved, writes, files) {
  // The records are written before any answer is awaited, since the page may be closing.
  const earlier = [];
  for (const [id, version] of writes) {
    earlier.push(saved.get(keyOf(id)));
    if (version) saved.put(pack(version), keyOf(id));
    else saved.delete(keyOf(id));
  }
  const storedFiles = await resultOf(saved.getAllKeys(keysOfKind("file")));
  for (const [key, file] of files) {
    if (!storedFiles.includes(key)) saved.put(file, key);
  }

  const filesBefore = earlier.flatMap((request) => filesOf(request.result));
  const mayBeUnused = filesBefore.filter((key) => !files.has(key));
  if (mayBeUnused.length === 0) return;
  const records = await resultOf(saved.getAll(keysOfKind("recent")));
  const used = records.flatMap(filesOf);
  for (const key of mayBeUnused) {
    if (!used.includes(key)) saved.delete(key);
  }
}

/**
 * Ends once the transaction has been committed.
 * @template Result
 * @param {IDBTransactionMode} mode
 * @param {(saved: IDBObjectStore) => Promise<Result>} work
 * @returns {Promise<Result>}
 */
function inTransaction(mode, work) {
  return store(mode, async (saved) => {
    const { transaction } = saved;
    underWay.add(transaction);
    const ended = endOf(transaction).finally(() => underWay.delete(transaction));
    try {
      const result = await work(saved);
      if ((await ended) === "complete") return result;
      throw new DOMException("The transaction was aborted.", "AbortError");
    } catch (error) {
      abort(transaction);
      await ended;
      // Once one request has failed, the others only say that they were aborted.
      throw transaction.error ?? error;
    }
  });
}

/**
 * It does not listen for "error", since Firefox tells the transaction's error only after that.
 * @param {IDBTransaction} transaction
 * @returns {Promise<string>}
 */
function endOf(transaction) {
  return new Promise((resolve) => {
    for (const ending of ["complete", "abort"]) {
      transaction.addEventListener(ending, () => resolve(ending));
    }
  });
}

/** @param {IDBTransaction} transaction */
function abort(transaction) {
  try {
    transaction.abort();
  } catch {
    // It is over already, or is being committed.
  }
}
