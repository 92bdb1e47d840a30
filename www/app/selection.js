// The cells that the user points at.

import { effect } from "@preact/signals-core";
import { owned } from "../basics/signals.js";
import { board } from "./board.js";
import { ask, ignoreLoss } from "./engine.js";

const NO_CELL = /** @type {number | null} */ (null);

export const [hovered, hover] = owned(NO_CELL);
export const [selected, select] = owned(NO_CELL);
/** The other cell of a swap, or of a union. */
export const [otherCell, setOtherCell] = owned(NO_CELL);
/** Whether dragging swaps cells, and does not move the board. */
export const [editing, setEditing] = owned(false);

const [selectedPath, setPath] = owned(/** @type {import("#wasm").Path | undefined} */ (undefined));

/** It lags `selected` by one reply. */
export { selectedPath };

export function followSelection() {
  effect(() => {
    if (selected.value === null || !board.value) setPath(undefined);
    else ask("path", selected.value).then(setPath, ignoreLoss);
  });
}
