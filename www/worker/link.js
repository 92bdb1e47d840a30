// The board goes into a link as it now is: with no skipped text, and none of the values that edits replaced.

import { MOST_INFLATED, writeLink } from "../common/link-codec.js";
import { isRecipe } from "../common/source.js";
import { readingOf } from "./board.js";

/** @import { BoardEdit, Scene } from "#wasm" */
/** @import { Source } from "../common/source.js" */

/**
 * Null if it is too large.
 * @param {import("./board.js").HeldBoard} board
 * @param {{ source: Source }} contents
 */
export function linkTo({ scene, cells }, contents) {
  if (!scene) return null;
  const { content, rules, edits, example } = contents.source;
  if (isRecipe(content)) {
    const source = { content, reading: {}, rules, edits: finalEdits(edits, scene), example };
    return writeLink({ ...contents, source });
  }
  // Each cell takes a digit and a space, so a large board need not be written out to know.
  if (2 * cells > MOST_INFLATED) return null;
  const text = scene.text();
  // A 3 × 3 board with no marbles is also a plain grid, so such a text must say how it is read.
  const { problem } = scene.summary().reading;
  const readsRightly = readingOf(text, { reading: {}, rules, edits: [] })?.problem === problem;
  const reading = readsRightly ? {} : { problem, sizeLine: true };
  const source = { content: text, reading, rules, edits: [], example };
  return writeLink({ ...contents, source });
}

/**
 * A generated board fits in a link at any size, so it stays a recipe, with only what its edits came to.
 * @param {BoardEdit[]} edits
 * @param {Scene} scene
 * @returns {BoardEdit[]}
 */
function finalEdits(edits, scene) {
  /** @type {Set<number>} */
  const changedCells = new Set();
  /** @type {Set<number>} */
  const toggledMarbles = new Set();
  let hasOtherTicks = false;
  for (const edit of edits) {
    if ("height" in edit) changedCells.add(edit.height.cell);
    if ("swap" in edit) changedCells.add(edit.swap[0]).add(edit.swap[1]);
    if ("marble" in edit && !toggledMarbles.delete(edit.marble)) toggledMarbles.add(edit.marble);
    if ("ticks" in edit) hasOtherTicks = true;
  }
  /** @type {BoardEdit[]} */
  const final = [...toggledMarbles].map((marble) => ({ marble }));
  for (const cell of changedCells) {
    final.push({ height: { cell, text: String(scene.path(cell)?.heights[0]) } });
  }
  if (hasOtherTicks) final.push({ ticks: String(scene.summary().lastTick) });
  return final;
}
