// What this tab was showing, for its next reload. sessionStorage belongs to one tab, and unlike
// IndexedDB it is written at once, so it also holds what came too late for the database.

import { mayStore } from "../basics/address.js";
import { isEntry, pack, unpack } from "./database.js";

/**
 * @typedef {object} TabState
 * @property {import("../app/history.js").Entry} [own] The last entry that was not a link's.
 * @property {ReturnType<typeof import("./recent.js").backlog>} backlog
 * @property {string} [link] The fragment on show.
 * @property {import("../app/snapshot.js").Snapshot} [linkView] What the visitor has made of its view.
 * @property {import("../app/changes.js").Change[]} [pending]
 */

const KEY = "rollboard.tab";

/**
 * For localStorage and sessionStorage. Where they are refused, saving the board has said so.
 * @template T
 * @param {() => T} useStorage
 */
export function ifAllowed(useStorage) {
  try {
    return mayStore ? useStorage() : undefined;
  } catch {
    return undefined;
  }
}

/** @param {TabState} state */
export const saveTab = (state) =>
  ifAllowed(() => sessionStorage.setItem(KEY, JSON.stringify(pack(state))));

/**
 * Call it once the recent boards are read, since it shares their files.
 * @returns {TabState}
 */
export function readTab() {
  const state = ifAllowed(() => unpack(JSON.parse(sessionStorage.getItem(KEY) ?? ""))) ?? {};
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  // Opening a link afresh shows the sender's view again.
  const isReload = navigation?.type === "reload";
  const own = isEntry(state.own) ? state.own : undefined;
  const isSameBoard = state.link ? isReload : own && !location.hash;
  return {
    own,
    backlog: {
      entries: state.backlog?.entries.filter(isEntry) ?? [],
      ids: state.backlog?.ids ?? [],
    },
    link: isReload ? state.link : undefined,
    linkView: state.linkView,
    // A long text that had not reached the database is gone.
    pending: isSameBoard
      ? state.pending?.filter((/** @type {any} */ { text }) => text !== null)
      : [],
  };
}
