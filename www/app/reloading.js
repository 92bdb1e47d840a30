// The board that this tab had on show before a reload, and the changes that the reload overtook.

import { computed } from "@preact/signals-core";
import { readFromTab, saveInTab } from "../saving/tab.js";
import { isBoard, isWork, versionFrom } from "../saving/version.js";
import { isChanging, pending } from "./changes.js";
import { current, past } from "./undo.js";

/**
 * @typedef {object} TabState
 * @property {import("./undo.js").Entry} [own]
 * @property {string} [link] The fragment on show.
 * @property {import("./snapshot.js").Snapshot} [linkView] What the visitor has made of its view.
 * @property {import("./changes.js").Change[]} pending
 */

/** The last entry that was not a link's. */
export const ownEntry = () => past().find(({ link }) => !link);

export function keepForReload() {
  // A change that is under way may hold megabytes of text, so it is saved only if the page is left.
  computed(() => (isChanging.value ? undefined : current.value)).subscribe((entry) => {
    if (entry) save();
  });
  addEventListener("pagehide", save);
  // A phone may close a hidden tab with no other warning.
  document.addEventListener("visibilitychange", save);
}

function save() {
  if (!current.value) return;
  const { link, view } = current.value;
  saveInTab("board", { own: ownEntry(), link, linkView: link ? view : undefined, pending });
}

/** @returns {TabState} */
export function readBeforeReload() {
  const state = readFromTab("board") ?? {};
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  // Opening a link afresh shows the sender's view again.
  const isReload = navigation?.type === "reload";
  // In format 2, an entry was a stored version.
  const stored = versionFrom(state.own) ?? state.own;
  const own = isWork(stored) && isBoard(stored) ? stored : undefined;
  const isSameBoard = state.link ? isReload : own && !location.hash;
  const overtaken = isSameBoard && Array.isArray(state.pending) ? state.pending : [];
  return {
    own,
    link: isReload ? state.link : undefined,
    linkView: state.linkView,
    // A long text that had not reached the database is gone.
    pending: overtaken.filter((/** @type {any} */ { text }) => text !== null),
  };
}
