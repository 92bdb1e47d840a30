// The board on show. Only the modules that load boards call the functions here.

import { batch, computed } from "@preact/signals-core";
import catalogue from "#catalogue";
import { owned } from "../basics/signals.js";
import { problemOf, sourceOf } from "../common/source.js";

/** @import { Refusal } from "#wasm" */
/** @import { Source } from "../common/source.js" */
/** @import { Board } from "../worker/board.js" */

const [source, setSource] = owned(sourceOf(""));
const [board, setBoard] = owned(/** @type {Board | null} */ (null));

export { board, source };

/** Why the text on show could not be read. The board is then the last good one. */
export const [refusal, showRefusal] = owned(
  /** @type {Refusal & { source: Source } | null} */ (null),
);
/** Why the last edit or recipe was refused. It changed nothing. */
export const [complaint, complain] = owned(/** @type {Refusal | null} */ (null));
/** What the text area holds, or null for a text that cannot be shown. */
export const [text, showBoardText] = owned(/** @type {string | null} */ (""));

export const grid = computed(() => board.value?.reading ?? { rows: 1, cols: 1 });
export const problem = computed(() =>
  board.value ? problemOf(board.value.reading) : catalogue.problems[0],
);
export const isBalls = computed(() => problem.value.id === "balls");

/** @type {(from: Source, loaded: Board) => void} */
export function showBoard(from, loaded) {
  batch(() => {
    setSource(from);
    setBoard(loaded);
  });
}
