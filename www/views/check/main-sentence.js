// The one sentence of a wrong answer or a crash: the fault that was seen, or else what happened.

import { element } from "../../basics/dom.js";
import { t } from "../../locales/index.js";
import { wordAdvice } from "./advice.js";
import { wordFault } from "./rules.js";

/** @import { JudgementFacts } from "#wasm" */

/** Each of these says more about a failure than a broken rule does. */
const DIRECT_CAUSES = ["recursion", "endless", "killed", "flooded"];

/** @param {JudgementFacts} facts */
export function mainSentence(facts) {
  return element("p", { id: "judgement-says" }, ...partsOf(facts));
}

/**
 * @param {JudgementFacts} facts
 * @returns {(string | Node)[]}
 */
function partsOf({ advice, board, failure, faults }) {
  const cause = advice.find(({ kind }) => DIRECT_CAUSES.includes(kind));
  if (cause) return [wordAdvice(cause)];
  const fault = faults.find(({ isMain }) => isMain);
  if (fault) return wordFault(fault);
  if (failure?.ending !== "finished") return [t("judged.crashedOn", { ...board })];

  const { marking, hasDebug } = failure;
  if (!hasDebug && (marking.kind === "wrongCount" || marking.kind === "wrongCells")) {
    return [t(`judged.${marking.kind}`, { ...board, ...marking })];
  }
  return [wordAdvice({ kind: "wrongOutput", hasDebug, marking })];
}
