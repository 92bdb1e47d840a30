// What the page knows. Panels read these signals and redraw themselves when they change.

import { batch, computed, signal } from "@preact/signals-core";
import { JUDGE_RULES, sourceOf } from "../common/source.js";

/** @import { Signal } from "@preact/signals-core" */
/** @import { Camera, Region } from "../common/camera.js" */
/** @import { Source } from "../common/source.js" */

/**
 * @template T
 * @typedef {Signal<T | null>} Maybe
 */

/** The source of the board on screen. */
export const source = signal(sourceOf("", JUDGE_RULES));
/** @type {Maybe<import("../worker/commands.js").Board>} */
export const board = signal(null);
/**
 * Why the last thing tried was refused. `source` is set if that is the text on show.
 * @type {Maybe<import("#wasm").Refusal & { source?: Source }>}
 */
export const refusal = signal(null);
/**
 * What the text area holds, or null for a text that cannot be shown.
 * @type {Maybe<string>}
 */
export const text = signal("");
export const busy = signal(false);
/** @type {Maybe<import("../worker/commands.js").Stage>} */
export const stage = signal(null);
export const isCancellable = signal(false);
export const playing = signal(false);
/** @type {Maybe<NonNullable<import("../worker/viewport.js").Status["roll"]>>} */
export const roll = signal(null);
export const tick = signal(0);
/** @type {Maybe<import("../locales/index.js").Key>} */
export const notice = signal(null);

export const MODES = /** @type {const} */ (["roll", "explain", "compare", "check"]);
/** @type {Signal<typeof MODES[number]>} */
export const mode = signal("roll");
export const chosenStrategy = signal("compress");
export const strategy = computed(() => {
  const suitable = board.value?.strategies ?? [];
  return [chosenStrategy.value, "compress"].find((id) => suitable.includes(id)) ?? suitable[0];
});
/**
 * Of the trace that the worker holds.
 * @type {Maybe<import("#wasm").Outline>}
 */
export const outline = signal(null);
/** @type {Maybe<import("#wasm").StepFacts>} */
export const stepFacts = signal(null);
/**
 * Where Explain is, or is to resume once its trace is recorded.
 * @type {Maybe<import("#wasm").Bookmark>}
 */
export const bookmark = signal(null);

/**
 * The user's program's output.
 * @type {Signal<string | Blob>}
 */
export const output = signal("");
/** Its outputs for the series of Marbles boards. */
export const seriesOutputs = signal(/** @type {string[]} */ ([]));
/** @type {Maybe<import("#wasm").Review>} */
export const review = signal(null);

/** What Compare's chart is drawn for. */
export const chart = signal({ shape: "snake", flip: false });

/**
 * Opens Explain at the start of a strategy.
 * @param {string} id
 */
export function explain(id) {
  batch(() => {
    if (id !== strategy.value) bookmark.value = null;
    chosenStrategy.value = id;
    mode.value = "explain";
  });
}

/** The timeline's position and end: in ticks, or in Explain, steps. */
export const position = computed(() =>
  mode.value === "explain" ? (stepFacts.value?.position ?? 0) : tick.value,
);
export const lastPosition = computed(
  () => (mode.value === "explain" ? outline.value?.length : board.value?.lastTick) ?? 0,
);

/**
 * The first and last position of a range that plays over and over.
 * @type {Maybe<number[]>}
 */
export const loop = signal(null);

export const size = signal({ width: 0, height: 0 });
export const density = signal(1);
/**
 * Null keeps the whole board in view.
 * @type {Maybe<Camera | Region>}
 */
export const camera = signal(null);
export const layers = signal({
  heights: true,
  arrows: true,
  basins: true,
  roots: true,
  balls: true,
});
/** @type {Maybe<number>} */
export const hovered = signal(null);
/** @type {Maybe<number>} */
export const selected = signal(null);
/** @type {Maybe<number>} */
export const dropTarget = signal(null);
export const editing = signal(false);

/** Ticks a second. 0 stands for the whole run in ten seconds. */
export const SPEEDS = [0.25, 0.5, 1, 2, 4, 10, 30, 100, 1000, 0];
/** @type {Maybe<number>} */
export const chosenSpeed = signal(null);
/** Until the user picks a speed, it suits the length of the run. */
export const speed = computed(() => {
  const ticks = lastPosition.value;
  // A step of Explain comes with a sentence to read.
  if (mode.value === "explain") return chosenSpeed.value ?? 0.5;
  return chosenSpeed.value ?? (ticks > 100 ? 0 : ticks > 20 ? 4 : 1);
});

export const isMarbles = computed(() => board.value?.reading.problem === "marbles");

/** How wide one cell is in Explain's trees and arrays. */
export const slotWidth = computed(() => {
  const { rows = 1, cols = 1 } = board.value?.reading ?? {};
  return Math.max(16, 2 + 7 * String(rows * cols).length);
});
/** Room for the arrays' names and the margins. */
const BESIDE_SLOTS = 64;

/** @param {string} query */
function media(query) {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}
const dark = media("(prefers-color-scheme: dark)");
export const reducedMotion = media("(prefers-reduced-motion: reduce)");

/** All that the worker needs to draw the board. */
export const view = computed(() => ({
  mode: mode.value,
  columns: Math.max(4, Math.floor((size.value.width - BESIDE_SLOTS) / slotWidth.value)),
  size: size.value,
  density: density.value,
  camera: camera.value,
  layers: layers.value,
  hovered: hovered.value,
  selected: selected.value,
  dropTarget: dropTarget.value,
  speed: speed.value || Math.max(1, lastPosition.value / 10),
  loop: loop.value,
  dark: dark.value,
  reducedMotion: reducedMotion.value,
}));

/** @typedef {typeof view.value} View */
