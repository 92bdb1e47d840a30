// How the user is looking at the board. Storage and links hold this, so it must stay compatible.

import { batch } from "@preact/signals-core";
import * as state from "../app/state.js";
import { CLOSEST_ZOOM } from "../common/camera.js";
import { asBlobIfLong } from "../common/source.js";

const LONGEST_SERIES = 20;

/** @typedef {ReturnType<typeof takeSnapshot>} Snapshot */

export function takeSnapshot() {
  const output = state.output.value;
  return {
    mode: state.mode.value,
    strategy: state.chosenStrategy.value,
    layers: state.layers.value,
    speed: state.chosenSpeed.value,
    camera: state.camera.value,
    selected: state.selected.value,
    tick: state.tick.value,
    bookmark: state.bookmark.value,
    output: typeof output === "string" ? output : "",
    series: state.seriesOutputs.value,
    chart: state.chart.value,
  };
}

/**
 * Takes each setting that makes sense and leaves the rest. The tick goes in with the board.
 * @param {{ [Name in keyof Snapshot]?: any }} snapshot
 */
export function restoreSnapshot(snapshot) {
  const { mode, strategy, layers, speed, camera, selected, bookmark, output, series, chart } =
    snapshot;
  const { rows = 0, cols = 0 } = state.board.value?.reading ?? {};
  const isCell = Number.isInteger(selected) && selected >= 0 && selected < rows * cols;
  const shown = Object.keys(state.layers.value).map((name) => [name, layers?.[name] !== false]);
  batch(() => {
    state.mode.value = state.MODES.includes(mode) ? mode : "roll";
    if (typeof strategy === "string") state.chosenStrategy.value = strategy;
    state.layers.value = Object.fromEntries(shown);
    state.chosenSpeed.value = state.SPEEDS.includes(speed) ? speed : null;
    state.camera.value = framingFrom(camera ?? {});
    state.selected.value = isCell ? selected : null;
    state.bookmark.value = bookmark ?? null;
    state.output.value = typeof output === "string" ? asBlobIfLong(output) : "";
    state.seriesOutputs.value = Array.isArray(series)
      ? series.slice(0, LONGEST_SERIES).map((text) => (typeof text === "string" ? text : ""))
      : [];
    if (typeof chart?.shape === "string")
      state.chart.value = { shape: chart.shape, flip: chart.flip === true };
  });
}

/** @param {Record<string, number>} camera */
function framingFrom({ x, y, k, left, top, across, down, cellSize }) {
  /** @param {number[]} places @param {number[]} lengths */
  const areSound = (places, lengths) =>
    [...places, ...lengths].every((value) => Number.isFinite(value) && Math.abs(value) < 1e10) &&
    lengths.every((length) => length > 1e-10);
  if (areSound([x, y], [k]) && k <= CLOSEST_ZOOM) return { x, y, k };
  return areSound([left, top], [across, down, cellSize])
    ? { left, top, across, down, cellSize }
    : null;
}
