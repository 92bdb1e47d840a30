// Puts a board that the judge found on show.

import { board, problem } from "../../app/board.js";
import { openExample } from "../../app/changes.js";
import { send } from "../../app/engine.js";
import { select } from "../../app/selection.js";
import { sourceOf } from "../../common/source.js";
import { takeOutput } from "./model.js";

/** @import { JudgementFacts } from "#wasm" */
/** @typedef {NonNullable<JudgementFacts["board"]>} FoundBoard */

/** The next keys would land in the judge's board, or in its output. */
export const isAboutToType = () =>
  document.activeElement?.matches("#input, #output, #ticks") ?? false;

/**
 * Gives nothing if the loading was cancelled.
 * @param {Pick<FoundBoard, "text"> & Partial<FoundBoard>} found
 */
export function openFound({ recipe, text }) {
  if (recipe) return openExample(sourceOf(recipe));
  // A tiny board can be read in several ways, so the judge's way is named.
  const reading = { problem: problem.value.id, sizeLine: true };
  return openExample({ ...sourceOf(text), reading });
}

/** @param {FoundBoard} found */
export async function play(found) {
  if (await openFound(found)) send("togglePlay");
}

/**
 * Opens the board with its wrong cells marked, or else with its long path drawn.
 * @param {JudgementFacts} facts
 * @param {string} source The program that was judged.
 */
export async function showFailure({ board: found, failure }, source) {
  if (!found) return;
  const isOpen = await openFound(found);
  if (!isOpen) return;
  if (failure?.ending === "finished") await takeOutput(failure.output, source);
  else if (found.isDeep) select(board.value?.deepestCell ?? null);
}
