// This page's history: when it is written, how other tabs hear of it, and what the lists show.

import { batch, computed } from "@preact/signals-core";
import { mayStore } from "../basics/address.js";
import { notify } from "../basics/notice.js";
import { owned } from "../basics/signals.js";
import * as database from "./database.js";
import { History } from "./history.js";
import { readFromTab, saveInTab } from "./tab.js";
import { isBoard, isProgram } from "./version.js";

/** @import { Version } from "./version.js" */

/** Play changes the view on every frame, so views are written only this often. */
const VIEW_INTERVAL_MS = 250;
/** A blocked database never answers, and the page must not wait for ever. */
const OPEN_TIMEOUT_MS = 4000;

/** @type {import("./history.js").Database} */
const NO_DATABASE = {
  read: async () => ({ versions: [], strays: [] }),
  write: async () => {},
};

const [versions, setVersions] = owned(/** @type {Version[]} */ ([]));
/** The versions of the rows that were removed, and can be restored. */
const [removed, setRemoved] = owned(/** @type {Version[]} */ ([]));

export const history = new History(mayStore ? database : NO_DATABASE, onChange);
export { removed };
/** In both, the one that was used last comes first. Their views may be out of date. */
export const boards = computed(() => versions.value.filter(isBoard));
export const programs = computed(() => versions.value.filter(isProgram));

const otherTabs = mayStore ? new BroadcastChannel("rollboard") : null;
let isViewWaiting = false;
let hasWarned = false;
let hasAskedToKeep = false;

function onChange() {
  batch(() => {
    setVersions(history.versions);
    setRemoved(history.removed);
  });
  // The tab may be closed at any moment, so a new version does not wait its turn.
  queueMicrotask(write);
}

export function writeViewSoon() {
  if (isViewWaiting) return;
  isViewWaiting = true;
  setTimeout(() => {
    isViewWaiting = false;
    write();
  }, VIEW_INTERVAL_MS);
}

/** Gives whether every version is in the database. */
export async function write() {
  if (!history.hasUnsaved) return !history.hasRefused;
  const { ids, error } = await history.write();
  if (ids.length > 0) otherTabs?.postMessage(ids);
  if (error === undefined) {
    askToKeepStorage();
    return !history.hasRefused;
  }
  // A full storage is mentioned for each loss, since the user can make room in between.
  if (database.isFull(error)) notify("notice.storageFull");
  else warnOfRefusal();
  return false;
}

function warnOfRefusal() {
  if (!hasWarned) notify("notice.storageRefused");
  hasWarned = true;
}

/** Firefox puts this question to the user, so it waits until there is work of their own. */
function askToKeepStorage() {
  if (hasAskedToKeep || !mayStore) return;
  hasAskedToKeep = versions.peek().some((version) => !version.canBeMadeAgain);
  if (hasAskedToKeep) navigator.storage?.persist?.().catch(() => {});
}

/** @returns {Promise<any[] | undefined>} The damaged or newer records, or nothing if no storage can be used. */
export async function openHistory() {
  if (!mayStore) return undefined;
  otherTabs?.addEventListener("message", ({ data: ids }) => {
    history.read(ids).catch(() => {});
  });

  const timeout = new Promise((resolve) => setTimeout(resolve, OPEN_TIMEOUT_MS));
  const strays = await Promise.race([history.read().catch(() => undefined), timeout]);
  if (!strays) warnOfRefusal();

  const backlog = readFromTab("backlog");
  if (Array.isArray(backlog?.entries) && Array.isArray(backlog.ids)) history.resume(backlog);
  addEventListener("pagehide", ({ persisted }) => {
    saveInTab("backlog", history.backlog);
    // Frozen for the Back button in mid-transaction, this page would lock every other out in WebKit.
    if (persisted) database.abortTransactions();
    else history.writeAtOnce();
  });
  // A phone may close a hidden tab with no other warning.
  document.addEventListener("visibilitychange", () => saveInTab("backlog", history.backlog));
  return strays;
}
