// How the board is looked at, and all of that as one value for the worker.

import { computed } from "@preact/signals-core";
import { board } from "./board.js";
import { loop, positionsPerSecond } from "./playback.js";
import { dropTarget, hovered, selected } from "./selection.js";
import { dark, owned, reducedMotion } from "./signals.js";
import { view } from "./view.js";

/** @import { Camera, Region } from "../common/camera.js" */

export const [size, resize] = owned({ width: 0, height: 0 });
export const [density, setDensity] = owned(1);
/** Null keeps the whole board in view. */
export const [framing, frame] = owned(/** @type {Camera | Region | null} */ (null));
export const [layers, showLayers] = owned({
  heights: true,
  arrows: true,
  basins: true,
  roots: true,
  balls: true,
});

/** How wide one cell is in Explain's trees and arrays. */
export const slotWidth = computed(() => {
  const { rows = 1, cols = 1 } = board.value?.reading ?? {};
  return Math.max(16, 2 + 7 * String(rows * cols).length);
});
/** Room for the arrays' names and the margins. */
const BESIDE_SLOTS = 64;

export const look = computed(() => ({
  show: view.value.show,
  marksOutput: Boolean(view.value.takeOutput),
  columns: Math.max(4, Math.floor((size.value.width - BESIDE_SLOTS) / slotWidth.value)),
  size: size.value,
  density: density.value,
  camera: framing.value,
  layers: layers.value,
  hovered: hovered.value,
  selected: selected.value,
  dropTarget: dropTarget.value,
  speed: positionsPerSecond.value,
  loop: loop.value,
  dark: dark.value,
  reducedMotion: reducedMotion.value,
}));

/** @typedef {typeof look.value} Look */
