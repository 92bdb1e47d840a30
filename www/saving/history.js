// Every version of every board and program, from all tabs. The work under an id never changes, so two
// tabs cannot disagree about it. A version is deleted only when the user removes it, when bounds.js
// lets go of it, or when it is a draft and the next keystroke has replaced it.

import { beyondBounds } from "./bounds.js";
import { signatureOf, versionFrom } from "./version.js";

/** @import { Write } from "./database.js" */
/** @import { Keeping, Version, Work } from "./version.js" */

/** @typedef {Pick<typeof import("./database.js"), "read" | "write">} Database */

/**
 * What a page hands on to the one that follows it in the same tab.
 * @typedef {object} Backlog
 * @property {unknown[]} entries The versions that may not have reached the database.
 * @property {string[]} ids Those that may not have been deleted from it.
 * @property {string[]} [removedRows]
 */

export class History {
  #database;
  #onChange;
  /** @type {Map<string, Version>} */
  #versions = new Map();
  /**
   * The changes that the database does not have yet. Null stands for a deletion.
   * @type {Map<string, Version | null>}
   */
  #unsaved = new Map();
  /**
   * The database refused these, so they wait until they change or room is made.
   * @type {Set<string>}
   */
  #refused = new Set();
  /**
   * These drafts have been replaced, and are still to be deleted.
   * @type {Set<string>}
   */
  #discarded = new Set();
  /**
   * The rows that were removed in this tab, with the versions that can still be restored.
   * @type {Map<string, Version[]>}
   */
  #removed = new Map();
  /** @type {Promise<unknown>} */
  #lastWrite = Promise.resolve();

  /**
   * @param {Database} database
   * @param {() => void} onChange Called when `versions` or `removed` has changed.
   */
  constructor(database, onChange) {
    this.#database = database;
    this.#onChange = onChange;
  }

  /** The one that was used last comes first. */
  get versions() {
    return [...this.#versions.values()].sort((one, other) => other.used - one.used);
  }

  get removed() {
    return [...this.#removed.values()].flat();
  }

  get hasUnsaved() {
    return this.#waiting().length > 0;
  }

  get hasRefused() {
    return this.#refused.size > 0;
  }

  /** @param {string | undefined} row */
  wasRemoved(row) {
    return row !== undefined && this.#removed.has(row);
  }

  /**
   * Finds a version that holds this work, in its row if it has one. A draft is the last choice.
   * @template {Work} Kind
   * @param {Kind} work
   */
  find(work) {
    const signature = signatureOf(work);
    const inRow = this.versions.filter(({ row }) => row === (work.row ?? row));
    const equal = inRow.filter((version) => signatureOf(version) === signature);
    const found = equal.find(({ isDraft }) => !isDraft) ?? equal.at(0);
    return /** @type {Version<Kind> | undefined} */ (found);
  }

  /**
   * Adds a version, or stores again one that is there, as the one that was used last.
   * @template {Work} Kind
   * @param {Kind} work
   * @param {Omit<Keeping, "used">} keeping
   * @param {number} now
   * @returns {Version<Kind>}
   */
  put(work, keeping, now) {
    // The clock may stand still, or go back.
    const used = Math.max(now, (this.versions[0]?.used ?? 0) + 1);
    const version = { ...work, ...keeping, used };
    const isNew = !this.#versions.has(version.id);
    this.#set(version.id, version);
    if (isNew) {
      for (const { id } of beyondBounds(this.versions)) this.#set(id, null);
    }
    this.#onChange();
    return version;
  }

  /**
   * Changes what describes a version, and leaves its work and its place in the list alone.
   * @param {string} id
   * @param {{ view?: object, isDraft?: false }} details
   */
  describe(id, details) {
    const version = this.#versions.get(id);
    if (!version) return;
    const described = { ...version, ...details };
    this.#versions.set(id, described);
    this.#unsaved.set(id, described);
  }

  /** @param {string} id Only the tab that typed a draft may discard it. */
  discardDraft(id) {
    this.#discarded.add(id);
    this.#set(id, null);
    this.#onChange();
  }

  /** @param {string} row */
  remove(row) {
    const versions = this.versions.filter((version) => version.row === row);
    this.#removed.set(row, [...versions, ...(this.#removed.get(row) ?? [])]);
    for (const { id } of versions) this.#set(id, null);
    this.#refused.clear();
    this.#onChange();
  }

  /** @param {string} row */
  restore(row) {
    for (const version of this.#removed.get(row) ?? []) this.#set(version.id, version);
    this.#removed.delete(row);
    this.#onChange();
  }

  /** @returns {Backlog} */
  get backlog() {
    const unsaved = [...this.#unsaved];
    return {
      entries: unsaved.flatMap(([, version]) => version ?? []),
      ids: unsaved.flatMap(([id, version]) => (version ? [] : id)),
      removedRows: [...this.#removed.keys()],
    };
  }

  /** @param {Backlog} backlog */
  resume({ entries, ids, removedRows = [] }) {
    for (const row of removedRows) this.#removed.set(row, []);
    for (const id of ids) this.#set(id, null);
    for (const entry of entries) {
      const version = versionFrom(entry);
      if (version) this.#set(version.id, version);
    }
    this.#onChange();
  }

  /**
   * Takes in what other tabs have stored. It gives the records that are damaged or newer.
   * @param {string[]} [ids] Those that have changed. Without them, it reads everything.
   */
  async read(ids) {
    const { versions, strays } = await this.#database.read(ids);
    for (const id of ids ?? []) {
      if (!this.#unsaved.has(id)) this.#versions.delete(id);
    }
    for (const version of versions) {
      if (!this.#unsaved.has(version.id)) this.#versions.set(version.id, version);
    }
    this.#onChange();
    return strays;
  }

  /**
   * Writes what waits, once the write before it is over. A retry could otherwise undo a later write.
   */
  write() {
    const written = this.#lastWrite.then(() => this.writeAtOnce());
    this.#lastWrite = written;
    return written;
  }

  /**
   * It gives the ids that were written, and the error if some were not.
   * @returns {Promise<{ ids: string[], error?: unknown }>}
   */
  async writeAtOnce() {
    const waiting = this.#waiting();
    if (waiting.length === 0) return { ids: [] };
    const failure = await this.#attempt(waiting);
    return failure ? this.#writeOneByOne(waiting) : { ids: waiting };
  }

  /**
   * A board that is too large must not keep a small program out.
   * @param {string[]} waiting
   */
  async #writeOneByOne(waiting) {
    const discarded = waiting.filter((id) => this.#discarded.has(id));
    const others = waiting.filter((id) => !this.#discarded.has(id));
    const ids = [];
    /** @type {unknown} */
    let error;
    for (const id of [...others, ...discarded]) {
      // A draft stays in the database for as long as the one after it cannot get in.
      const isHeldBack = error !== undefined && this.#discarded.has(id);
      const failure = isHeldBack ? { error } : await this.#attempt([id]);
      if (failure) {
        this.#refused.add(id);
        error = failure.error;
      } else {
        ids.push(id);
      }
    }
    return { ids, error };
  }

  #waiting() {
    return [...this.#unsaved.keys()].filter((id) => !this.#refused.has(id));
  }

  /**
   * It gives nothing unless it fails.
   * @param {string[]} ids
   */
  async #attempt(ids) {
    /** @type {Write[]} */
    const writes = [...this.#unsaved].filter(([id]) => ids.includes(id));
    try {
      await this.#database.write(writes);
    } catch (error) {
      return { error };
    }
    for (const [id, version] of writes) {
      if (this.#unsaved.get(id) !== version) continue;
      this.#unsaved.delete(id);
      this.#discarded.delete(id);
    }
  }

  /**
   * @param {string} id
   * @param {Version | null} version
   */
  #set(id, version) {
    if (version) this.#versions.set(id, version);
    else this.#versions.delete(id);
    this.#unsaved.set(id, version);
    this.#refused.delete(id);
  }
}
