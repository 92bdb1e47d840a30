// The strategies that Explain shows, their traces in the worker, and the language of the listing.

import { batch, computed } from "@preact/signals-core";
import catalogue from "#catalogue";
import { problem } from "../../app/board.js";
import { ask } from "../../app/engine.js";
import { bookmarks, resumeAtStep, stepFacts } from "../../app/playback.js";
import { enqueue, loads, reconcile } from "../../app/queue.js";
import { owned } from "../../app/signals.js";
import { openView } from "../../app/view.js";
import { ifAllowed } from "../../saving/tab.js";

/** @import { OwnCall } from "#wasm" */

/** Each with its listings' extension. */
export const LISTED = { python: "py", cpp: "cpp", java: "java", javascript: "js" };
const LISTED_KEY = "rollboard.listing";

const [chosen, choose] = owned(catalogue.problems[0].firstStrategy);
const [second, chooseSecond] = owned(/** @type {unknown} */ (undefined));
const [outline, setOutline] = owned(
  /** @type {import("../../worker/explain-show.js").Recorded | null} */ (null),
);
/** The user's own, since they left the recorded run. */
const [calls, setCalls] = owned(/** @type {OwnCall[]} */ ([]));
const [listed, setListed] = owned(/** @type {keyof typeof LISTED} */ ("python"));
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
export const listing = computed(() => {
  const all = outline.value?.listings ?? [];
  const index = all.findIndex(([extension]) => extension === LISTED[listed.value]);
  return { index, text: all[index]?.[1] ?? "" };
});

/** @typedef {typeof trace} TraceModel */
/** @typedef {(container: HTMLElement, trace: TraceModel) => void} Panel */

/** @param {unknown} language C is shown as C++. */
export function listIn(language) {
  const name = language === "c" ? "cpp" : String(language);
  if (!Object.hasOwn(LISTED, name)) return;
  setListed(/** @type {keyof typeof LISTED} */ (name));
  ifAllowed(() => localStorage.setItem(LISTED_KEY, name));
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

/** @param {import("../../saving/snapshot.js").Snapshot} snapshot */
export function restore({ strategy, bookmark, beside, besideBookmark }) {
  if (typeof strategy === "string") choose(strategy);
  chooseSecond(beside);
  resumeAtStep(bookmark ? [bookmark, besideBookmark] : []);
}
