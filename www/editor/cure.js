// The strategy that cures what the judge found, in the user's language.

import { explain, grid, listIn, openExample, problem, program, sourceOf } from "#page";

/** @type {Record<string, string | undefined>} */
const FOR_MISTAKE = { "union-by-size": "carry", "keeps-passing": "sweep" };
const SMALL_SNAKE = { shape: "snake", rows: 5, cols: 5 };

/** @param {import("#wasm").JudgementFacts} facts */
export function cureFor({ verdict, mistakes, board, rules }) {
  const hasCause =
    mistakes[0] || board?.isDeep || rules.some(({ standing }) => standing === "broken");
  if (!hasCause) return undefined;
  if (!problem.value.has.piles) return "two-boards";
  // Node's stack would overflow on the recursive cure for a time-out.
  const mayRecurse = verdict === "timed-out" && program.value.language !== "javascript";
  if (board?.isDeep) return mayRecurse ? "compress" : "iterative";
  return FOR_MISTAKE[mistakes[0]] ?? "iterative";
}

/** @param {string} strategy */
export async function showCure(strategy, language = program.value.language) {
  listIn(language);
  const isLarge = grid.value.rows * grid.value.cols > 400;
  if (strategy !== "two-boards" && (isLarge || !problem.value.has.piles))
    await openExample(sourceOf(SMALL_SNAKE));
  explain(strategy);
}
