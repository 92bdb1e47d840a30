// Words the advice that the judge chose.

import { t } from "../../locales/index.js";

/** @import { Advice } from "#wasm" */

/** @param {number} value */
const rounded = (value) => Number(value.toPrecision(2));

/**
 * @param {Advice} advice
 * @param {string} [runtime] What ran the program, unless it was the browser's own JavaScript.
 * @returns {string}
 */
export function wordAdvice(advice, runtime) {
  switch (advice.kind) {
    case "wrongOutput": {
      const verdict = t(`verdict.${advice.marking.kind}`, advice.marking);
      return advice.hasDebug ? `${t("verdict.debug")} ${verdict}` : verdict;
    }
    case "flooded":
    case "killed":
    case "timedOut":
      return t(`run.${advice.kind}`, advice);
    case "slowest": {
      const slowest = t("judged.slowest", { seconds: rounded(advice.seconds) });
      return advice.slow > 0 ? `${slowest} ${t("judged.slow", advice)}` : slowest;
    }
    case "growth":
      return t("judged.growth", {
        sizes: advice.sizes.map(wordTimedSize).join(", "),
        side: advice.side,
        cells: rounded(advice.cells),
        times: rounded(advice.times),
      });
    case "fitted":
      return t("judged.fitted", { sizes: advice.sizes.map(wordFittedSize).join(", ") });
    case "otherProblem":
      return t("judged.other", {
        problem: t(`problem.${advice.problem}`),
        other: t(`problem.${advice.other}`),
      });
    case "quadratic":
      return t("judged.quadratic", {
        sizes: [advice.smaller, advice.larger].map(wordTimedSize).join(", "),
      });
    case "ranOn":
      return runtime ? t("judged.ranOn", { runtime }) : t("judged.ranOnBrowser");
    default:
      return t(`judged.${advice.kind}`, advice);
  }
}

/** @param {import("#wasm").TimedSize} size */
function wordTimedSize({ side, seconds }) {
  return t("judged.size", { side, seconds: rounded(seconds) });
}

/** @param {import("#wasm").FittedSize} size */
function wordFittedSize({ shape, flip, side }) {
  const name = t(`shape.${shape}`);
  return `${flip ? t("check.flipped", { name }) : name} ${side}\u00a0×\u00a0${side}`;
}
