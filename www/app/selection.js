// The selected cell's path, asked of the worker once for all the panels that show it.

import { effect, signal } from "@preact/signals-core";
import { ask, ignoreLoss } from "./engine.js";
import { board, selected } from "./state.js";

/**
 * It lags `selected` by one reply.
 * @type {import("./state.js").Maybe<import("#wasm").Path>}
 */
export const selectedPath = signal(null);

export function followSelection() {
  effect(() => {
    if (selected.value === null || !board.value) {
      selectedPath.value = null;
      return;
    }
    ask("path", selected.value).then((path) => {
      selectedPath.value = path ?? null;
    }, ignoreLoss);
  });
}
