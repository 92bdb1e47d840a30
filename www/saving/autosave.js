// The board or the program that one tab has on show. It puts each state of it in the history.
//
// A keystroke makes a draft, and the next keystroke replaces it. Anything else settles the draft,
// and a settled version stays.

import { newId } from "./packing.js";
import { textOf } from "./version.js";

/** @import { History } from "./history.js" */
/** @import { Version, Work } from "./version.js" */

/** A draft that has stood this long is settled. */
export const STANDING_MS = 3000;
/** Erasing more characters than this is not the correction of a typo. */
const LONGEST_TYPO = 8;

/** @param {Work | undefined} work */
const lengthOf = (work) => (work && textOf(work)?.length) ?? 0;

/** @template {Work} Kind */
export class Autosave {
  #history;
  /** @type {Version<Kind> | undefined} */
  #shown;
  /** Whether the last keystroke made the text shorter. */
  #isErasing = false;
  /**
   * The draft as it was when the erasing began.
   * @type {Version<Kind> | undefined}
   */
  #beforeErasing;

  /** @param {History} history */
  constructor(history) {
    this.#history = history;
  }

  /**
   * Keeps work that has arrived whole, or that the user has gone back to.
   * @param {Kind} work
   * @returns {Version<Kind>}
   */
  show(work, now = Date.now()) {
    this.settle();
    const equal = this.#history.find(work);
    const row = equal?.row ?? work.row ?? newId();
    // The tab that typed a draft may yet discard it, so this one takes a copy.
    const id = equal && !equal.isDraft ? equal.id : newId();
    const name = work.name ?? equal?.name;
    const time = equal?.time ?? now;
    this.#shown = this.#history.put({ ...work, name }, { id, row, time, isDraft: false }, now);
    return this.#shown;
  }

  /**
   * Goes on with what was on show before a reload. That moves nothing in the list.
   * @param {Kind} work
   */
  resume(work, now = Date.now()) {
    this.leave();
    const equal = this.#history.find(work);
    if (equal && !equal.isDraft) this.#shown = equal;
    else if (equal || !this.#history.wasRemoved(work.row)) this.show(work, now);
  }

  /**
   * Keeps the text after a keystroke.
   * @param {Kind} work
   * @returns {Version<Kind>}
   */
  type(work, now = Date.now()) {
    const row = work.row ?? newId();
    if (row !== this.#shown?.row || this.#hasStood(now)) this.settle();

    // When erasing begins, the draft before it is held. If only a typo is erased, it is dropped.
    const isErasing = lengthOf(work) < lengthOf(this.#shown);
    const beginsErasing = isErasing && !this.#isErasing;
    const draft = this.#shown?.isDraft ? this.#shown : undefined;
    if (beginsErasing) this.#beforeErasing = draft;
    if (!isErasing) this.#endErasing();
    this.#isErasing = isErasing;

    if (draft && !beginsErasing) this.#history.discardDraft(draft.id);
    this.#shown = this.#history.put(work, { id: newId(), row, time: now, isDraft: true }, now);
    return this.#shown;
  }

  /** The text has been emptied. What was left of it just before is not worth keeping. */
  empty(now = Date.now()) {
    if (this.#shown?.isDraft && this.#isErasing && !this.#hasStood(now)) {
      this.#history.discardDraft(this.#shown.id);
    }
    this.leave();
  }

  /** Something is on show that is not kept, such as a link's board. */
  leave() {
    this.settle();
    this.#shown = undefined;
  }

  /** From now on, nothing that has been typed so far is overwritten. */
  settle() {
    for (const version of [this.#beforeErasing, this.#shown]) {
      if (version?.isDraft) this.#history.describe(version.id, { isDraft: false });
    }
    if (this.#shown) this.#shown = { ...this.#shown, isDraft: false };
    this.#beforeErasing = undefined;
    this.#isErasing = false;
  }

  /** @param {object} view */
  keepView(view) {
    if (this.#shown) this.#history.describe(this.#shown.id, { view });
  }

  /**
   * A clock that has gone back says nothing of how long it stood, so that counts too.
   * @param {number} now
   */
  #hasStood(now) {
    const stood = now - (this.#shown?.time ?? now);
    return stood >= STANDING_MS || stood < 0;
  }

  #endErasing() {
    const before = this.#beforeErasing;
    if (!before) return;
    this.#beforeErasing = undefined;
    const erased = lengthOf(before) - lengthOf(this.#shown);
    const wasTypo = erased <= LONGEST_TYPO && 2 * erased < lengthOf(before);
    if (wasTypo) this.#history.discardDraft(before.id);
    else this.#history.describe(before.id, { isDraft: false });
  }
}
