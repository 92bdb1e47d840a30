// The lesson, as data. A stop is a board, a view of it and something to do; its words are in the
// locales. Its link is "#lesson-" and its id, so an id must never change.

import { computed, signal } from "@preact/signals-core";
import { lastPosition, position, stepFacts } from "../app/playback.js";
import { current } from "../app/undo.js";
import { view } from "../app/view.js";
import { LESSON_LINK } from "../common/link-codec.js";
import { sourceOf } from "../common/source.js";
import { calls } from "../views/explain/model.js";
import { isFinished } from "../views/explain/predict.js";

/**
 * @typedef {object} Stop
 * @property {string} id
 * @property {import("../common/source.js").Source["content"]} board
 * @property {import("../app/snapshot.js").Snapshot} view
 * @property {number} [cell] The one to click.
 * @property {() => boolean} [isDone]
 */

const HILL = "3 4\n90 70 50 40\n80 95 85 30\n20 60 75 10\n";
const NEW_HILL = "3 4\n65 70 50 15\n55 60 35 20\n45 40 25 30\n";
const SNAKE = { shape: "snake", rows: 5, cols: 5 };
const PEAK = "3 3 2\n1 2 3\n4 9 5\n6 7 8\n1 2\n2 2\n2 3\n";
const QUEUE = "3 2 1\n1 2 3\n1 1 4\n1 1 5\n1 1\n1 2\n";
const NEW_PEAK = "3 4 3\n5 1 6\n2 4 3\n7 8 2\n1 1\n1 2\n2 3\n3 1\n";

const BARE = { mode: "roll", layers: { arrows: false, basins: false, roots: false } };
const COUNTING = {
  mode: "explain",
  strategy: "compress",
  bookmark: { phase: "count", number: 1, offset: 0 },
};
const PREDICTING = { mode: "explain", predict: [] };

const isAtEnd = () => position.value > 0 && position.value === lastPosition.value;
const event = () => stepFacts.value?.state.event;
/** @param {(links: number) => boolean} test */
const hasFound = (test) => {
  const found = event();
  return found?.kind === "answer" && test(found.links);
};

/** @type {Stop[][]} Those of Balls, and those of Marbles. */
export const LESSONS = [
  [
    { id: "one-ball", board: HILL, view: BARE, cell: 1 },
    {
      id: "all-balls",
      board: HILL,
      view: { ...BARE, layers: { basins: false, roots: false } },
      isDone: isAtEnd,
    },
    { id: "roots", board: HILL, view: { mode: "roll", layers: { basins: false } }, cell: 11 },
    {
      id: "slow",
      board: HILL,
      view: { mode: "explain", strategy: "simulate", speed: 10 },
      isDone: isAtEnd,
    },
    { id: "parents", board: HILL, view: COUNTING, cell: 7 },
    { id: "find", board: HILL, view: COUNTING, isDone: () => hasFound((links) => links === 4) },
    {
      id: "compression",
      board: HILL,
      view: COUNTING,
      isDone: () =>
        hasFound((links) => links === 1) &&
        calls.value.slice(0, -1).some(([, compresses]) => compresses),
    },
    { id: "union", board: HILL, view: COUNTING, isDone: () => event()?.kind === "hang" },
    {
      id: "snake",
      board: SNAKE,
      view: { ...COUNTING, strategy: "union", beside: "compress", speed: 30 },
      isDone: isAtEnd,
    },
    {
      id: "recursion",
      board: SNAKE,
      view: { ...COUNTING, beside: "iterative", speed: 2 },
      isDone: () => event()?.kind === "rewire",
    },
    {
      id: "predict",
      board: NEW_HILL,
      view: { ...PREDICTING, strategy: "compress" },
      isDone: () => isFinished.value,
    },
    { id: "judge", board: HILL, view: { mode: "check" } },
  ],
  [
    { id: "climb", board: PEAK, view: BARE, cell: 7 },
    {
      id: "collide",
      board: PEAK,
      view: { mode: "roll", layers: { basins: false, roots: false } },
      isDone: isAtEnd,
    },
    {
      id: "together",
      board: QUEUE,
      view: { mode: "explain", strategy: "two-boards", beside: "in-place" },
      isDone: isAtEnd,
    },
    {
      id: "predict-marbles",
      board: NEW_PEAK,
      view: { ...PREDICTING, strategy: "two-boards" },
      isDone: () => isFinished.value,
    },
  ],
];

/** @param {Stop} stop */
export const fragmentOf = ({ id }) => LESSON_LINK + id;
/** @param {string} [fragment] */
const stopAt = (fragment) => LESSONS.flat().find((stop) => fragmentOf(stop) === fragment);

/** A verdict loads a board of its own, and the stop that asked for it must stay. */
const kept = signal(/** @type {Stop | undefined} */ (undefined));
export const stop = computed(
  () => stopAt(current.value?.link) ?? (view.value.takeOutput && kept.value),
);
current.subscribe((entry) => {
  if (entry?.link) kept.value = stopAt(entry.link)?.id === "judge" ? stopAt(entry.link) : undefined;
});
export function forgetStop() {
  kept.value = undefined;
}

/** @param {string} fragment Gives what a link would hold. */
export function contentsOfStop(fragment) {
  const found = stopAt(fragment);
  return found && { source: sourceOf(found.board), view: found.view };
}
