// A list of kept boards or programs. Each piece of work has a row, with its other versions folded under it.

import { effect } from "@preact/signals-core";
import { isStoredByPath } from "../basics/address.js";
import { element } from "../basics/dom.js";
import { language, t } from "../locales/index.js";
import { history } from "../saving/kept.js";
import { rowsOf, signatureOf } from "../saving/version.js";

/** @import { ReadonlySignal } from "@preact/signals-core" */
/** @import { Version } from "../saving/version.js" */

/**
 * @typedef {object} Description
 * @property {string} title
 * @property {string[]} notes
 * @property {HTMLElement} sample Its first lines.
 * @property {HTMLElement} [picture]
 */

/**
 * @template {Version} Kept
 * @typedef {object} Listed
 * @property {ReadonlySignal<Kept[]>} versions
 * @property {ReadonlySignal<Kept[]>} removed
 * @property {ReadonlySignal<string | undefined>} rowOnShow
 * @property {(version: Kept, latest: Kept) => Description} describe `latest` stands for the row.
 * @property {(versions: Kept[]) => Description} [describeRow] Without it, a row is as its latest version.
 * @property {(version: Kept) => unknown} open
 */

/** A row is made anew for each keystroke, so a long fold is filled only when it is opened. */
const VERSIONS_WHILE_FOLDED = 20;
const LINES_SHOWN = 2;
const LINE_LENGTH_SHOWN = 120;

/**
 * @template {Version} Kept
 * @param {HTMLElement} list
 * @param {Listed<Kept>} listed
 */
export function listHistory(list, listed) {
  /**
   * The rows that are on show, each under a key that changes when its contents do.
   * @type {Map<string, HTMLElement>}
   */
  let items = new Map();
  if (isStoredByPath) list.after(warningOfPath());
  effect(() => {
    const rows = [
      ...rowsOf(listed.versions.value).map((versions) => ({ versions, isRemoved: false })),
      ...rowsOf(listed.removed.value).map((versions) => ({ versions, isRemoved: true })),
    ];
    // A removed row keeps its place, so that nothing slides under a second click.
    rows.sort((one, other) => other.versions[0].used - one.versions[0].used);
    const before = items;
    items = new Map();
    for (const { versions, isRemoved } of rows) {
      const [{ id, row, used }] = versions;
      const key = [id, used, versions.length, isRemoved, language.value].join();
      const item = before.get(key) ?? itemFor(versions, isRemoved, listed);
      item.dataset.row = row;
      item.firstElementChild?.setAttribute("aria-current", String(row === listed.rowOnShow.value));
      items.set(key, item);
    }
    replaceKeepingFocus(list, [...items.values()]);
  });
}

function warningOfPath() {
  const warning = element("p", { className: "hint" });
  effect(() => {
    warning.textContent = t("history.byPath");
  });
  return warning;
}

/**
 * @param {HTMLElement} list
 * @param {HTMLElement[]} items
 */
function replaceKeepingFocus(list, items) {
  const focused = document.activeElement;
  const focusedRow = list.contains(focused) ? focused?.closest("li")?.dataset.row : undefined;
  list.replaceChildren(...items);
  if (focusedRow === undefined) return;
  const item = items.find(({ dataset }) => dataset.row === focusedRow);
  const target = list.contains(focused) ? focused : item?.firstElementChild;
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}

/**
 * @template {Version} Kept
 * @param {Kept[]} versions
 * @param {boolean} isRemoved
 * @param {Listed<Kept>} listed
 */
function itemFor(versions, isRemoved, listed) {
  const [latest] = versions;
  const description = listed.describeRow?.(versions) ?? listed.describe(latest, latest);
  const others = otherVersions(versions);
  const values = { name: description.title, count: others.length + 1 };
  const label = t(others.length > 0 ? "history.removeAll" : "history.remove", values);
  const remove = element("button", {
    className: "quiet icon remove",
    ariaLabel: label,
    title: label,
  });
  if (isRemoved) {
    const restore = element("button", { className: "version restore" });
    const offer = t(others.length > 0 ? "history.restoreAll" : "history.restore", values);
    restore.append(element("s", {}, description.title), element("u", {}, offer));
    restore.onclick = () => history.restore(latest.row);
    remove.disabled = true;
    return element("li", {}, restore, remove);
  }
  remove.onclick = () => history.remove(latest.row);
  const button = buttonFor(latest, description, listed.open);
  button.querySelector(".about")?.prepend(element("b", {}, description.title), " ");
  if (description.picture) button.prepend(description.picture);
  const item = element("li", {}, button, remove);
  if (others.length > 0) item.append(foldFor(others, latest, listed));
  return item;
}

/**
 * Gives each other state of the work once, newest first.
 * @template {Version} Kept
 * @param {Kept[]} versions
 * @returns {Kept[]}
 */
function otherVersions([latest, ...rest]) {
  const seen = new Set([signatureOf(latest)]);
  /** @type {Kept[]} */
  const others = [];
  for (const version of rest.sort((one, other) => other.time - one.time)) {
    if (!seen.has(signatureOf(version))) others.push(version);
    seen.add(signatureOf(version));
  }
  return others;
}

/**
 * @template {Version} Kept
 * @param {Kept[]} others
 * @param {Kept} latest
 * @param {Listed<Kept>} listed
 */
function foldFor(others, latest, listed) {
  const count = others.length;
  const summary = element("summary", { ariaLabel: t("history.versions", { count }) }, `+${count}`);
  summary.title = t("history.versions", { count });
  const fold = element("details", {}, summary);
  const unlisted = [...others];
  /** @param {number} count */
  function listMore(count) {
    for (const version of unlisted.splice(0, count)) {
      const description = listed.describe(version, latest);
      const button = buttonFor(version, description, listed.open);
      if (description.picture) button.prepend(description.picture);
      fold.append(button);
    }
  }
  listMore(VERSIONS_WHILE_FOLDED);
  fold.ontoggle = () => listMore(unlisted.length);
  return fold;
}

/**
 * @template {Version} Kept
 * @param {Kept} version
 * @param {Description} description
 * @param {(version: Kept) => unknown} open
 */
function buttonFor(version, { notes, sample }, open) {
  const hint = element("span", { className: "hint" }, [timeOf(version), ...notes].join(" · "));
  const about = element("span", { className: "about" }, hint);
  const words = element("span", { className: "words" }, about, sample);
  const onclick = () => open(history.find(version) ?? version);
  return element("button", { type: "button", className: "version", onclick }, words);
}

/** @param {Version} version */
function timeOf({ time }) {
  const date = new Date(time);
  const isToday = date.toDateString() === new Date().toDateString();
  if (isToday) return date.toLocaleTimeString(language.value, { timeStyle: "short" });
  return date.toLocaleString(language.value, { dateStyle: "short", timeStyle: "short" });
}

/**
 * Gives the first lines of a text. For an earlier version, they start where it differs from the latest.
 * @param {string} text
 * @param {string} latest
 */
export function linesToShow(text, latest) {
  const lines = text.split("\n").filter((line) => line.trim());
  const latestLines = new Set(latest.split("\n"));
  const firstDiffering = lines.findIndex((line) => !latestLines.has(line));
  const start = Math.max(0, firstDiffering);
  const shown = lines.slice(start, start + LINES_SHOWN);
  return shown.map((line) => line.trim().slice(0, LINE_LENGTH_SHOWN));
}
