// What the page opens: a link, else this tab's board, else the newest of any tab, else an example.

import { effect, untracked } from "@preact/signals-core";
import catalogue from "#catalogue";
import { addressWith, isEmbedded } from "../basics/address.js";
import { dismiss, notify } from "../basics/notice.js";
import { firstExample } from "../common/examples.js";
import { LESSON_LINK } from "../common/link-codec.js";
import { asBlobIfLong, isSource } from "../common/source.js";
import { VERSION } from "../saving/database.js";
import { backlog, isListed, keep, readRecent, recent, resume } from "../saving/recent.js";
import { readTab, saveTab } from "../saving/tab.js";
import {
  isChanging,
  leave,
  openExample,
  pending,
  reopen,
  submit,
  typeText,
  viewOf,
} from "./changes.js";
import { showAsAsked } from "./embedded.js";
import { ask } from "./engine.js";
import * as history from "./history.js";
import { loadEntry } from "./loading.js";
import { frame, framing } from "./look.js";
import { takeSnapshot } from "./snapshot.js";
import { migrate } from "./version-1.js";
import { views } from "./view.js";

/** @import { Entry } from "./history.js" */

const fragment = () => location.hash.slice(1);
/** The last entry that was not a link's. */
const ownEntry = () => history.pastLines().find(({ link }) => !link);

/** @type {(fragment: string) => object | undefined} */
let contentsOfStop;

/** @param {typeof contentsOfStop} lesson Gives what the link of one of its stops holds. */
export async function openFirstBoard(lesson) {
  contentsOfStop = lesson;
  const reading = readRecent();
  const example = firstExample(catalogue.problems[0].id);
  // What has killed one worker does not get to kill the next.
  const tried = new Set();
  /** @param {string} step */
  const isFirstTry = (step) => !tried.has(step) && tried.add(step);

  keepSaving();
  await leave(async () => {
    const strays = await reading;
    const tab = readTab();
    resume(tab.backlog);
    const old = strays && isFirstTry("old") ? await migrate() : undefined;
    const own = old?.latest ?? tab.own ?? recent.value[0];
    const linked =
      fragment() && isFirstTry("link") && (await showLink(tab.link === fragment() && tab.linkView));
    if (linked) {
      // Under a link, the visitor's own board is not loaded, but waits one Undo away.
      const size = await ask("readingOf", String(example.content), example);
      history.record(
        own ??
          history.newEntry({ source: example, reading: size ?? linked.reading, isOpening: true }),
      );
      history.record(linked);
    } else if (own && isFirstTry("own") && (await loadEntry(own, viewOf(own, true))).board) {
      history.record(own);
    } else if (own) {
      notify("notice.storageCorrupt");
    }
    const [stray] = [...(strays ?? []), ...(old?.strays ?? [])].map((record) => [record]);
    if (stray && !linked && !recent.value.some(isListed)) {
      const isNewer = stray[0]?.version > (strays?.length ? VERSION : 1);
      notify(isNewer ? "notice.storageNewer" : "notice.storageCorrupt");
    }
    if (!history.current.value) return showExample(example);
    for (const change of old?.latest ? [] : (tab.pending ?? [])) {
      void ("typing" in change ? typeText(change.typing) : submit(change));
    }
  });
  // It was cancelled.
  if (!history.current.value) await openExample(example);
  followAddress();
}

/** @param {import("../common/source.js").Source} source */
async function showExample(source) {
  const { board } = await loadEntry({ source }, {});
  if (board) history.record(history.newEntry({ source, reading: board.reading, isOpening: true }));
}

/** A link's board is not saved until the visitor changes it. */
function keepSaving() {
  /** @type {Entry | undefined} */
  let saved;
  const saveThisTab = () => {
    if (!history.current.value) return;
    const { link, view } = history.current.value;
    saveTab({
      own: ownEntry(),
      backlog: backlog(),
      link,
      linkView: link ? view : undefined,
      pending,
    });
  };
  effect(() => {
    const entry = history.current.value;
    if (!entry || isChanging.value) return;
    entry.view = takeSnapshot();
    if (!entry.link) keep(entry, saved !== undefined && entry !== saved);
    if (entry !== saved) untracked(saveThisTab);
    saved = entry;
  });
  addEventListener("pagehide", saveThisTab);
  // A phone may close a hidden tab with no other warning.
  document.addEventListener("visibilitychange", saveThisTab);
}

/**
 * @param {object | false} [ownView] To use in place of the link's.
 * @returns {Promise<Entry | undefined>} The entry on show, unless the link is bad.
 */
async function showLink(ownView) {
  const link = fragment();
  const { contents = contentsOfStop(link), flaw = "linkDamaged" } = await ask("readLink", link);
  const { source: given } = contents ?? {};
  if (!isSource(given)) return void notify(`notice.${flaw}`);
  const source = { ...given, content: asBlobIfLong(given.content) };
  const view = { ...(ownView || contents.view) };
  view.mode = views.value.find(({ id, embeds }) => id === view.mode && (embeds || !isEmbedded))?.id;
  const { board, refusal } = await loadEntry({ source }, viewOf({ view }, true));
  if (!board) {
    return void notify(
      `notice.${refusal?.fault.kind.startsWith("tooMany") ? "linkTooLarge" : flaw}`,
    );
  }
  // The sender saw the whole board, so Explain must not zoom in.
  const { rows: down, cols: across } = board.reading;
  if (view.mode === "explain" && !framing.value)
    frame({ left: 0, top: 0, across, down, cellSize: 1 });
  dismiss("notice.link");
  if (isEmbedded) showAsAsked(contents);
  return history.newEntry({ source, reading: board.reading, link });
}

export function backToOwn() {
  const own = ownEntry() ?? recent.value[0];
  if (own) reopen(own, true);
  else openExample(firstExample(catalogue.problems[0].id));
}

/** The address holds a link for as long as that link's board is the one on show. */
function followAddress() {
  addEventListener("hashchange", () => {
    // The browser's Back button.
    if (!fragment()) return history.current.value?.link && backToOwn();
    leave(async () => {
      const linked = await showLink();
      if (linked) history.record(linked);
    });
  });

  const first = history.current.value;
  let hasMovedOn = false;
  effect(() => {
    const link = history.current.value?.link ?? "";
    hasMovedOn ||= history.current.value !== first;
    if (hasMovedOn && link !== fragment()) {
      window.history.replaceState(null, "", addressWith(location.search, link));
    }
    if (link && !link.startsWith(LESSON_LINK) && recent.peek().some(isListed)) {
      notify("notice.visiting", { label: "notice.visiting.back", run: backToOwn });
    } else {
      dismiss("notice.visiting");
    }
  });
}
