// How the user is looking at the board. Storage and links hold this, so it must stay compatible.

import { batch } from "@preact/signals-core";
import { CLOSEST_ZOOM } from "../common/camera.js";
import { board } from "./board.js";
import { frame, framing, holdsWholeBoard, layers, showLayers } from "./look.js";
import { chooseSpeed, chosenSpeed, SPEEDS, tick } from "./playback.js";
import { select, selected } from "./selection.js";
import { openView, view, views } from "./view.js";

/** @typedef {Record<string, any>} Snapshot docs/sharing.md lists its fields. */

/** @returns {Snapshot} */
export function takeSnapshot() {
  const shared = {
    mode: view.value.id,
    layers: layers.value,
    speed: chosenSpeed.value,
    // A view that holds the whole board is to hold it on any screen.
    camera: holdsWholeBoard() ? null : framing.value,
    selected: selected.value,
    tick: tick.value,
  };
  return Object.assign(shared, ...views.value.map(({ save }) => save?.()));
}

/**
 * The part that is about one board, and not about how the user likes to look at boards.
 * @param {Snapshot} snapshot
 */
export function placeIn(snapshot) {
  const { tick, camera, selected, speed, strategy, bookmark, output, outputOf } = snapshot;
  return { tick, camera, selected, speed, strategy, bookmark, output, outputOf };
}

/**
 * Takes each setting that makes sense and leaves the rest. The tick goes in with the board.
 * @param {Snapshot} snapshot
 */
export function restoreSnapshot(snapshot) {
  const { mode, speed, camera, selected: cell } = snapshot;
  const { rows = 0, cols = 0 } = board.value?.reading ?? {};
  const shown = Object.keys(layers.value).map((name) => [name, snapshot.layers?.[name] !== false]);
  batch(() => {
    openView(mode);
    showLayers(Object.fromEntries(shown));
    chooseSpeed(SPEEDS.includes(speed) ? speed : null);
    frame(framingFrom(camera ?? {}));
    select(Number.isInteger(cell) && cell >= 0 && cell < rows * cols ? cell : null);
    for (const { restore } of views.value) restore?.(snapshot);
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
