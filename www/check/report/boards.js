// Puts a board that the judge found on show.

import { board, problem } from "../../app/board.js";
import { openExample } from "../../app/changes.js";
import { send } from "../../app/engine.js";
import { select } from "../../app/selection.js";
import { sourceOf } from "../../common/source.js";
import { takeOutput } from "../output/model.js";

/** @import { Report, ShownBoard } from "#wasm" */

/** The next keys would land in the judge's board, or in its output. */
export const isAboutToType = () =>
  document.activeElement?.matches("#input, #output, #ticks") ?? false;

/**
 * Gives nothing if the loading was cancelled.
 * @param {ShownBoard} found
 */
export function openBoard({ recipe, text }) {
  if (recipe) return openExample(sourceOf(recipe));
  // A tiny board can be read in several ways, so the judge's way is named.
  const reading = { problem: problem.value.id, sizeLine: true };
  return openExample({ ...sourceOf(text), reading });
}

/** @param {ShownBoard} found */
export async function play(found) {
  if (await openBoard(found)) send("togglePlay");
}

/**
 * Opens the board with its wrong cells marked, or else with its long path drawn.
 * @param {Report} report
 * @param {string} source The program that was judged.
 */
export async function showFailure({ board: found, failure }, source) {
  if (!found) return;
  const isOpen = await openBoard(found);
  if (!isOpen) return;
  if (failure?.hasFinished) await takeOutput(failure.output, source);
  else if (found.hasLongPath) select(board.value?.deepestCell ?? null);
}
