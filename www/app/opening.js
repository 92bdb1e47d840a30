// What the page opens: a link, else this tab's board, else the newest of any tab, else an example.

import { effect } from "@preact/signals-core";
import catalogue from "#catalogue";
import { addressWith, isEmbedded } from "../basics/address.js";
import { dismiss, notify } from "../basics/notice.js";
import { firstExample } from "../common/examples.js";
import { LESSON_LINK } from "../common/link-codec.js";
import { asBlobIfLong, isSource } from "../common/source.js";
import { boards, openHistory } from "../saving/kept.js";
import { FORMAT } from "../saving/packing.js";
import { migrateProgramSlots } from "../saving/program-slots.js";
import { isListed } from "../saving/version.js";
import { isChanging, leave, openExample, reopen, submit, typeText, viewOf } from "./changes.js";
import { showAsAsked } from "./embedded.js";
import { ask } from "./engine.js";
import * as keeping from "./keeping.js";
import { loadEntry } from "./loading.js";
import { frame, framing } from "./look.js";
import { keepForReload, ownEntry, readBeforeReload } from "./reloading.js";
import * as undo from "./undo.js";
import { migrate } from "./version-1.js";
import { views } from "./view.js";

/** @import { Entry } from "./undo.js" */

const fragment = () => location.hash.slice(1);

/** @type {(fragment: string) => object | undefined} */
let contentsOfStop;

/** @param {typeof contentsOfStop} lesson Gives what the link of one of its stops holds. */
export async function openFirstBoard(lesson) {
  contentsOfStop = lesson;
  const reading = readStorage();
  const example = firstExample(catalogue.problems[0].id);
  // What has killed one worker does not get to kill the next.
  const tried = new Set();
  /** @param {string} step */
  const isFirstTry = (step) => !tried.has(step) && tried.add(step);

  keeping.keepViews(isChanging);
  keepForReload();
  await leave(async () => {
    const strays = await reading;
    const tab = readBeforeReload();
    const old = strays && isFirstTry("old") ? await migrate() : undefined;
    const own = old?.latest ?? tab.own ?? boards.value.at(0);
    const linked =
      fragment() && isFirstTry("link") && (await showLink(tab.link === fragment() && tab.linkView));
    if (linked) {
      // Under a link, the visitor's own board is not loaded, but waits one Undo away.
      const size = await ask("readingOf", String(example.content), example);
      undo.record({ ...(own ?? openingEntry(example, size ?? linked.reading)) });
      keeping.record(linked);
    } else if (own && isFirstTry("own") && (await loadEntry(own, viewOf(own, true))).board) {
      keeping.resume({ ...own });
    } else if (own) {
      notify("notice.storageCorrupt");
    }
    if (!linked && !boards.value.some(isListed)) {
      tellOfStrays(old?.strays ?? [], 1);
      tellOfStrays(strays ?? [], FORMAT);
    }
    if (!undo.current.value) return showExample(example);
    for (const change of old?.latest ? [] : tab.pending) {
      void ("typing" in change ? typeText(change.typing) : submit(change));
    }
  });
  // It was cancelled.
  if (!undo.current.value) await openExample(example);
  followAddress();
}

/** Gives the records that are damaged or newer, or nothing if the storage is refused. */
async function readStorage() {
  const strays = await openHistory();
  migrateProgramSlots();
  for (const view of views.value) view.resume?.();
  return strays;
}

/**
 * @param {any[]} records They could not be read.
 * @param {number} format The newest that is known for such a record.
 */
function tellOfStrays(records, format) {
  if (records.length === 0) return;
  notify(records[0]?.version > format ? "notice.storageNewer" : "notice.storageCorrupt");
}

/** @type {(source: Entry["source"], reading: Entry["reading"]) => Entry} */
function openingEntry(source, reading) {
  return { source, reading, isOpening: true, canBeMadeAgain: true };
}

/** @param {Entry["source"]} source */
async function showExample(source) {
  const { board } = await loadEntry({ source }, {});
  if (board) keeping.record(openingEntry(source, board.reading));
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
  const view = ownView ? { ...ownView } : { ...contents.view, outputOf: { isLink: true } };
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
  const canBeMadeAgain = link.startsWith(LESSON_LINK);
  return { source, reading: board.reading, link, isFromLink: true, canBeMadeAgain };
}

export function backToOwn() {
  const own = ownEntry() ?? boards.value.at(0);
  if (own) reopen(own, true);
  else openExample(firstExample(catalogue.problems[0].id));
}

/** The address holds a link for as long as that link's board is the one on show. */
function followAddress() {
  addEventListener("hashchange", () => {
    // The browser's Back button.
    if (!fragment()) return undo.current.value?.link && backToOwn();
    leave(async () => {
      const linked = await showLink();
      if (linked) keeping.record(linked);
    });
  });

  const first = undo.current.value;
  let hasMovedOn = false;
  effect(() => {
    const link = undo.current.value?.link ?? "";
    hasMovedOn ||= undo.current.value !== first;
    if (hasMovedOn && link !== fragment()) {
      window.history.replaceState(null, "", addressWith(location.search, link));
    }
    if (link && !link.startsWith(LESSON_LINK) && boards.peek().some(isListed)) {
      notify("notice.visiting", { label: "notice.visiting.back", run: backToOwn });
    } else {
      dismiss("notice.visiting");
    }
  });
}
