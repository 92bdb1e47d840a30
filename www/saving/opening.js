// What the page opens: a link, else what was saved, else the first example.

import { effect } from "@preact/signals-core";
import { addressWith, isEmbedded, mayStore } from "../app/address.js";
import { refusal, showRefusal } from "../app/board.js";
import { showEntry, switchTo, travel } from "../app/changes.js";
import { playLoop } from "../app/embedded.js";
import { ask } from "../app/engine.js";
import { exampleSource } from "../app/examples.js";
import * as history from "../app/history.js";
import { notice, notify } from "../app/notice.js";
import { enqueue } from "../app/queue.js";
import { views } from "../app/view.js";
import { asBlobIfLong, isSource } from "../common/source.js";
import { keepSaving, readSaved, viewBeforeReload } from "./storage.js";

const fragment = () => location.hash.slice(1);

export function openFirstBoard() {
  /** @type {Promise<import("./storage.js").Saved>} */
  const reading = mayStore ? readSaved() : Promise.resolve({ id: null });
  // A link or a saved board that has killed one worker does not get to kill the next.
  let [mayOpenLink, mayRestore] = [fragment() !== "", true];

  enqueue(async () => {
    const { entry, displaced, id, view, flaw } = await reading;
    const example = { source: exampleSource("basins"), view };
    let own = entry ? { ...entry, view } : example;

    const triesLink = mayOpenLink;
    mayOpenLink = false;
    const linked = triesLink ? await showLink(viewBeforeReload(fragment())) : undefined;
    if (!linked) {
      const triesSaved = mayRestore && own !== example;
      mayRestore = false;
      if (!triesSaved || !(await showEntry(own))) {
        own = example;
        await showEntry(example);
        if (flaw) notify(`notice.${flaw}`);
      }
    }
    if (displaced) history.record(displaced);
    // Under a link, the visitor's own board is not loaded, but waits one Undo away.
    history.record(own);
    if (linked) history.record(linked);
    if (mayStore) keepSaving(own, own === example ? null : id, displaced);
    followAddress();
  });
}

/**
 * @param {object} [ownView] To use in place of the link's.
 * @returns {Promise<history.Entry | undefined>} The entry on show, unless the link is bad.
 */
async function showLink(ownView) {
  const link = fragment();
  const { contents, flaw = "linkDamaged" } = await ask("readLink", link);
  const { source, loop } = contents ?? {};
  const view = ownView ?? contents?.view;
  const refusalBefore = refusal.value;
  if (isSource(source)) {
    const mode = views.value.find(
      ({ id, embeds }) => id === view?.mode && (embeds || !isEmbedded),
    )?.id;
    const content = asBlobIfLong(source.content);
    const entry = { source: { ...source, content }, view: { ...view, mode }, link };
    if (await switchTo(entry)) {
      if (notice.value?.startsWith("notice.link")) notify(null);
      if (isEmbedded) playLoop(loop);
      return entry;
    }
  }
  const isPastLimits =
    refusal.value !== refusalBefore && refusal.value?.fault.kind.startsWith("tooMany");
  showRefusal(refusalBefore);
  notify(`notice.${isPastLimits ? "linkTooLarge" : flaw}`);
}

/** The address holds a link for as long as that link's board is the one on show. */
function followAddress() {
  addEventListener("hashchange", () => {
    // The browser's Back button.
    if (!fragment()) return history.current.value?.link && travel(-1);
    enqueue(async () => {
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
  });
}
