// Puts a board that the judge found on show.

import { board, openExample, problem, select, send, sourceOf, takeOutput } from "#page";

/** @param {import("#wasm").Witness} witness */
function open({ recipe, text }) {
  const reading = recipe ? {} : { problem: problem.value.id, sizeLine: true };
  return openExample({ ...sourceOf(recipe ?? text), reading });
}

/** @param {import("#wasm").Witness} witness */
export async function play(witness) {
  if (await open(witness)) send("togglePlay");
}

/**
 * With the wrong cells marked, or else the long path drawn.
 * @param {import("#wasm").JudgementFacts} facts
 */
export async function showFailure({ board: witness, failure }) {
  if (!witness || !(await open(witness))) return;
  if (failure?.ending === "finished") await takeOutput(failure.output);
  else if (witness.isDeep) select(board.value?.deepestCell ?? null);
}
