// The strategies that Explain shows, their traces in the worker, and the language of the listing.

import { batch, computed } from "@preact/signals-core";
import catalogue from "#catalogue";
import { problem } from "../../app/board.js";
import { ask } from "../../app/engine.js";
import { bookmarks, forgetStep, resumeAtStep, stepFacts } from "../../app/playback.js";
import { enqueue, loads, reconcile } from "../../app/queue.js";
import { openView } from "../../app/view.js";
import { owned } from "../../basics/signals.js";
import { isLanguage, LANGUAGES } from "../../common/languages.js";
import { ifAllowed } from "../../saving/tab.js";

/** @import { OwnCall } from "#wasm" */
/** @import { Language } from "../../common/languages.js" */

const LISTED_KEY = "rollboard.listing";

const [chosen, choose] = owned(catalogue.problems[0].firstStrategy);
const [second, chooseSecond] = owned(/** @type {unknown} */ (undefined));
const [outline, setOutline] = owned(
  /** @type {import("../../worker/explain-show.js").Recorded | null} */ (null),
);
/** The user's own, since they left the recorded run. */
const [calls, setCalls] = owned(/** @type {OwnCall[]} */ ([]));
const [listed, setListed] = owned(/** @type {Language} */ ("python"));
/** The strategies that the worker holds. */
let recorded = "";
let keepsMoment = false;
loads.subscribe(() => {
  [recorded, keepsMoment] = ["", false];
  setOutline(null);
  setCalls([]);
});

export { calls, listed };

export const strategy = computed(() => {
  const { strategies, firstStrategy } = problem.value;
  return strategies.includes(chosen.value) ? chosen.value : firstStrategy;
});
/** The one beside it, if any. */
export const beside = computed(() =>
  problem.value.strategies.find((id) => id === second.value && id !== strategy.value),
);

/** What a panel is given: what holds for the whole run, and at this step. */
export const trace = { outline, facts: stepFacts };
/** Of two strategies, the listing is the first one's, unless the second is there for its mistake. */
export const listsSecond = computed(() => outline.value?.other?.isWrong ?? false);
export const listing = computed(() => {
  const all = (listsSecond.value ? outline.value?.other : outline.value)?.listings ?? [];
  const index = all.findIndex(([extension]) =>
    LANGUAGES[listed.value].extensions.includes(extension),
  );
  return { index, text: all[index]?.[1] ?? "" };
});

/** @typedef {typeof trace} TraceModel */
/** @typedef {(container: HTMLElement, trace: TraceModel) => void} Panel */

/** @param {unknown} language */
export function listIn(language) {
  if (!isLanguage(language)) return;
  const { listedAs } = LANGUAGES[language];
  setListed(listedAs);
  ifAllowed(() => localStorage.setItem(LISTED_KEY, listedAs));
}
listIn(ifAllowed(() => localStorage.getItem(LISTED_KEY)));

/**
 * Opens Explain at the start of a strategy.
 * @param {string} id
 */
export function explain(id) {
  batch(() => {
    if (id !== strategy.value) resumeAtStep([]);
    choose(id);
    chooseSecond(undefined);
    openView("explain");
  });
  enqueue(reconcile);
}

/**
 * Goes to the same moment of other strategies, or back from the user's own calls.
 * @type {(id?: string, other?: string) => void}
 */
export function switchTo(id = strategy.value, other = beside.value) {
  [recorded, keepsMoment] = ["", Boolean(outline.value)];
  batch(() => {
    chooseSecond(other === id ? strategy.value : other);
    choose(id);
  });
  enqueue(reconcile);
}

/** @param {OwnCall} call */
export const makeCall = (call) =>
  enqueue(async () => {
    const all = [...calls.value, call];
    const made = await ask("call", all);
    batch(() => {
      // Later calls only lengthen the trace that the first one began.
      if (all.length === 1) forgetStep();
      setOutline(made);
      setCalls(all);
    });
  });

export async function prepare() {
  const ids = beside.value ? [strategy.value, beside.value] : [strategy.value];
  if (recorded === ids.join()) return;
  const places = keepsMoment ? null : recorded ? [] : bookmarks.value;
  keepsMoment = false;
  const made = await ask("record", ids, places);
  recorded = ids.join();
  batch(() => {
    setOutline(made);
    setCalls([]);
  });
}

export function save() {
  const [bookmark = null, besideBookmark] = bookmarks.value;
  return { strategy: chosen.value, bookmark, beside: beside.value, besideBookmark };
}

/** @param {import("../../app/snapshot.js").Snapshot} snapshot */
export function restore({ strategy, bookmark, beside, besideBookmark }) {
  if (typeof strategy === "string") choose(strategy);
  chooseSecond(beside);
  resumeAtStep(bookmark ? [bookmark, besideBookmark] : []);
}
