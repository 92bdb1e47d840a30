// The run that is being watched, and which of its arrays is on show.

import {
  batch,
  computed,
  effect,
  loads,
  program,
  send,
  signal,
  t,
  watchStep,
  watchWith,
} from "#page";
import { sentenceFor } from "./sentence.js";

/** @import { Role, WatchOutline } from "#wasm" */
/** @typedef {WatchOutline & { output: Uint8Array, errors: string }} Watched */

export const ROLES = /** @type {const} */ (["counts", "parents", "flags", "numbers"]);
/** A whole run would make a very long GIF. */
const STEPS_OFFERED = 12;

const DEEP = 8;

const current = signal(/** @type {Watched | null} */ (null));
/** The index past the last array stands for the visits. */
const choice = signal({ array: 0, roles: /** @type {Role[]} */ ([]) });

export const watched = computed(() => current.value);
export const array = computed(() => choice.value.array);
export const role = computed(() => choice.value.roles.at(array.value));
export const step = computed(() => (current.value ? watchStep.value : undefined));

const position = computed(() => step.value?.position ?? 0);
const last = computed(() => current.value?.length ?? 0);

/** @type {NonNullable<Parameters<typeof watchWith>[0]>} */
const watching = {
  panes: () => (role.value === "parents" ? ["grids", "trees"] : ["grids"]),
  place: () => ({ step: position.value, array: array.value, role: role.value }),
  timeline: {
    unit: "step",
    position,
    last,
    sentence: computed(() =>
      step.value && current.value ? sentenceFor(step.value, current.value, array.value) : "",
    ),
    usualSpeed: () => (last.value > 5000 ? 100 : last.value > 500 ? 10 : 2),
    usualRange() {
      const to = Math.min(last.value, Math.max(position.value, STEPS_OFFERED));
      return [Math.max(0, to - STEPS_OFFERED), to];
    },
    glides: () => Boolean(step.value?.writes.length),
    markOf: async (step) => step,
    positionOf: async (step) => step,
  },
};

/** @type {(array: number, role?: Role) => void} */
export function choose(array, role) {
  const { roles } = choice.value;
  choice.value = { array, roles: role && array < roles.length ? roles.with(array, role) : roles };
}

/** @type {(outline: WatchOutline | undefined, run: { output: Uint8Array, errors: string, showsVisits: boolean }) => void} */
export function startWatching(outline, { output, errors, showsVisits }) {
  if (!outline) return;
  const { arrays, firstWrong } = outline;
  const linked = Object(program.value.watch);
  batch(() => {
    current.value = { ...outline, output, errors };
    const telling = showsVisits ? arrays.length : (firstWrong?.entry?.[0] ?? 0);
    choice.value = { array: telling, roles: arrays.map(([, role]) => role) };
    if (Number.isInteger(linked.array) && arrays[linked.array] && ROLES.includes(linked.role))
      choose(linked.array, linked.role);
    watchWith(watching);
  });
  // The open calls show a recursion best, and the end shows all the walking.
  const [deepest, depth] = outline.deepest;
  send("seek", Number(linked.step ?? (showsVisits && (depth > DEEP ? deepest : outline.length))));
}

export function stopWatching() {
  batch(() => {
    current.value = null;
    watchWith(null);
  });
}

export function goToFirstWrong() {
  const { step = 0, entry } = current.value?.firstWrong ?? {};
  if (entry) choose(entry[0]);
  send("seek", step);
}

/** @param {number} index */
export function nameOf(index) {
  const [name] = current.value?.arrays[index] ?? [];
  return name === undefined ? t("watch.visits") : name || t("watch.printedGrid");
}

export function followChoice() {
  loads.subscribe(stopWatching);
  // After an edit, its lines are no longer those that ran.
  computed(() => program.value.text).subscribe(stopWatching);
  effect(() => {
    if (!current.value) return;
    const name = nameOf(array.value);
    send("chooseArray", {
      array: role.value && array.value,
      role: role.value ?? "numbers",
      titles: {
        own: current.value.arrays[array.value]?.[0] ? t("watch.own", { name }) : name,
        links: t("watch.right.links"),
        end: t("watch.right.end"),
        tick: t("watch.right.tick", { tick: "#" }),
      },
    });
  });
}
