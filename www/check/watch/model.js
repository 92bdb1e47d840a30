// The run that is being watched, and which of its arrays is on show.

import { batch, computed, effect } from "@preact/signals-core";
import { send } from "../../app/engine.js";
import { addedFacts, playing } from "../../app/playback.js";
import { loads } from "../../app/queue.js";
import { owned } from "../../basics/signals.js";
import { t } from "../../locales/index.js";
import { program } from "../program/model.js";
import { sentenceFor } from "./sentence.js";

/** @import { Role, WatchOutline, WatchStep } from "#wasm" */
/**
 * A run on a board that we asked, and not on the judge's, has a way `backToFailure`.
 * @typedef {WatchOutline & { output: Uint8Array, backToFailure?: () => unknown }} Watched
 */

export const ROLES = /** @type {const} */ (["counts", "parents", "flags", "numbers"]);
/** A whole run would make a very long GIF. */
const STEPS_OFFERED = 12;
/** A program with more calls open at once than this is taken to recurse along the paths. */
const MOST_CALLS_WITHOUT_RECURSION = 8;

const [watched, setWatched] = owned(/** @type {Watched | null} */ (null));
/** The index of the array on show. The index past the last array stands for the visits. */
const [array, setArray] = owned(0);
/** How each array is drawn. */
const [roles, setRoles] = owned(/** @type {Role[]} */ ([]));

export { array, watched };
export const isWatching = computed(() => watched.value !== null);
/** It is undefined while the visits are on show. */
export const role = computed(() => roles.value.at(array.value));
export const step = computed(() =>
  watched.value ? /** @type {WatchStep | undefined} */ (addedFacts.value) : undefined,
);

const position = computed(() => step.value?.position ?? 0);
const last = computed(() => watched.value?.length ?? 0);

/** The first wrong step, while it is on show. */
export const wrongHere = computed(() => {
  const firstWrong = watched.value?.firstWrong;
  return firstWrong?.step === position.value ? firstWrong : undefined;
});
/** The board alone shows a fault. Playing through that step leaves the panes as they are. */
const isBoardAlone = computed(() => wrongHere.value !== undefined && !playing.value);

/** @type {import("../../app/view.js").Timeline} */
export const watchTimeline = {
  unit: "step",
  position,
  last,
  sentence: computed(() => {
    if (!step.value || !watched.value) return "";
    return sentenceFor(step.value, watched.value, array.value);
  }),
  usualSpeed() {
    if (last.value > 5000) return 100;
    if (last.value > 500) return 10;
    return 2;
  },
  usualRange() {
    const to = Math.min(last.value, Math.max(position.value, STEPS_OFFERED));
    return [Math.max(0, to - STEPS_OFFERED), to];
  },
  glides: () => Boolean(step.value?.writes.length),
  markOf: async (step) => step,
  positionOf: async (step) => step,
};

export function watchPanes() {
  if (isBoardAlone.value) return [];
  return role.value === "parents" ? ["grids", "trees"] : ["grids"];
}

/** What a link needs to show the same moment. */
export function placeInWatch() {
  if (!watched.value) return undefined;
  const hasFault = Boolean(watched.value.firstWrong);
  return { step: position.value, array: array.value, role: role.value, hasFault };
}

/**
 * @param {number} index
 * @param {Role} [role] How to draw that array from now on.
 */
export function chooseArray(index, role) {
  batch(() => {
    setArray(index);
    if (role && index < roles.value.length) setRoles(roles.value.with(index, role));
  });
}

/**
 * @param {Watched} run
 * @param {boolean} showsVisits Whether to open on the visits to each cell, and not on an array.
 */
export function startWatching(run, showsVisits) {
  const linked = Object(program.value.watch);
  const arrayAtFault = run.firstWrong?.array ?? 0;
  batch(() => {
    setWatched(run);
    setRoles(run.arrays.map(([, role]) => role));
    setArray(showsVisits ? run.arrays.length : arrayAtFault);
    const linkNamesArray = Number.isInteger(linked.array) && run.arrays[linked.array];
    if (linkNamesArray && ROLES.includes(linked.role)) chooseArray(linked.array, linked.role);
  });
  const usualStart = showsVisits ? bestStepForVisits(run) : 0;
  send("seek", Number(linked.step ?? usualStart));
}

/**
 * The open calls show a recursion best, and the end shows all the walking.
 * @param {Watched} run
 */
function bestStepForVisits(run) {
  const [deepestStep, depth] = run.deepest;
  return depth > MOST_CALLS_WITHOUT_RECURSION ? deepestStep : run.length;
}

export function stopWatching() {
  setWatched(null);
}

export function close() {
  const run = watched.value;
  stopWatching();
  run?.backToFailure?.();
}

export function goToFirstWrong() {
  const firstWrong = watched.value?.firstWrong;
  if (!firstWrong) return;
  if (firstWrong.array !== undefined) chooseArray(firstWrong.array);
  send("seek", firstWrong.step);
}

/**
 * @param {Watched} run
 * @param {number} index
 */
export function nameOfArray(run, index) {
  if (index >= run.arrays.length) return t("watch.visits");
  return run.arrays[index][0];
}

export function followChoice() {
  loads.subscribe(stopWatching);
  // After an edit, its lines are no longer those that ran.
  computed(() => program.value.text).subscribe(stopWatching);
  effect(() => {
    const run = watched.value;
    if (!run) return;
    const name = nameOfArray(run, array.value);
    const showsVisits = role.value === undefined;
    send("chooseArray", {
      array: showsVisits ? undefined : array.value,
      role: role.value ?? "numbers",
      titles: {
        own: showsVisits ? name : t("watch.own", { name }),
        links: t("watch.right.links"),
        end: t("watch.right.end"),
        tick: t("watch.right.tick", { tick: "#" }),
      },
      labels: {
        mustGo: t("watch.mustGo"),
        mustStay: t("watch.mustStay"),
        mustBe: t("watch.mustBe", { count: "#" }),
        yours: t("watch.yours"),
        stayed: t("watch.stayed"),
        looksHere: t("watch.looksHere"),
        tried: t("watch.ordinals")
          .split(" ")
          .map((place) => [t("watch.tried", { place }), place]),
      },
    });
  });
}
