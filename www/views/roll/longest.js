// The button that selects the longest path, and moves the camera to where it can be seen.

import { computed, effect } from "@preact/signals-core";
import { board, grid } from "../../app/board.js";
import { ask, ignoreLoss } from "../../app/engine.js";
import { frame, size } from "../../app/look.js";
import { select, selected } from "../../app/selection.js";
import { byId, onClick } from "../../basics/dom.js";
import { fitted, rowAndCol, SMALLEST_NUMBERED } from "../../common/camera.js";

/** On a board this small, every path can be followed by eye. */
const FEW_CELLS = 64;
/** A path that spans fewer CSS pixels than this is lost on the whole board. */
const SMALLEST_SPAN = 100;
/** The camera leaves this many cells around the path. */
const SURROUNDINGS = 2;

export function setUpLongest() {
  const isShown = computed(() => selected.value === board.value?.deepestCell);
  onClick("longest", () => {
    const cell = isShown.value ? undefined : board.value?.deepestCell;
    frame(null);
    select(cell ?? null);
    if (cell !== undefined) ask("path", cell).then(zoomInIfSmall, ignoreLoss);
  });
  effect(() => {
    byId("longest").hidden = grid.value.rows * grid.value.cols <= FEW_CELLS;
    byId("longest").setAttribute("aria-pressed", String(isShown.value));
  });
}

/** @param {import("#wasm").Path | undefined} path */
function zoomInIfSmall(path) {
  if (!path || path.cell !== selected.value) return;
  const { top, left, rows, cols } = boxAround(path.corners);
  const wholeBoard = fitted(size.value, grid.value);
  if (wholeBoard.k >= SMALLEST_NUMBERED) return;
  if (Math.max(rows, cols) * wholeBoard.k >= SMALLEST_SPAN) return;

  const shown = { rows: rows + 2 * SURROUNDINGS, cols: cols + 2 * SURROUNDINGS };
  const { x, y, k } = fitted(size.value, shown);
  frame({ x: x - (left - SURROUNDINGS) * k, y: y - (top - SURROUNDINGS) * k, k });
}

/** @param {number[]} cells */
function boxAround(cells) {
  let top = Infinity;
  let left = Infinity;
  let bottom = 0;
  let right = 0;
  for (const cell of cells) {
    const [row, col] = rowAndCol(cell, grid.value);
    top = Math.min(top, row);
    left = Math.min(left, col);
    bottom = Math.max(bottom, row + 1);
    right = Math.max(right, col + 1);
  }
  return { top, left, rows: bottom - top, cols: right - left };
}
