// The sentences that explain a judgement.

import catalogue from "#catalogue";
import { problem, t } from "#page";
import { TIME_LIMIT } from "../runner/runner.js";

/** @import { FailureFacts, JudgementFacts, Witness } from "#wasm" */

const STACKS = Object.fromEntries(catalogue.stackLimits);

/** @param {number} value */
const rounded = (value) => Number(value.toPrecision(2));

/** @type {(facts: JudgementFacts, judged: import("./jobs.js").Judged) => string[]} */
export function adviceOn(facts, { program: { language, text }, readsFile }) {
  const { failure, board, slow, slowestSeconds } = facts;
  const hasShortLong =
    language.startsWith("c") && /(?<!long\s+)\blong\b(?!\s+(long|double))/.test(text);
  const slowest = t("judged.slowest", { seconds: rounded(slowestSeconds) });
  return [
    ...(board && failure ? onFailure(failure, board) : []),
    ...(board && !failure ? onDepth(facts, board) : []),
    ...(board ? [] : [slow ? `${slowest} ${t("judged.slow", facts)}` : slowest]),
    ...(readsFile ? [t("judged.readsFile")] : []),
    ...(failure && hasShortLong ? [t("judged.long")] : []),
  ];
}

/** @type {(failure: FailureFacts, board: Witness) => string[]} */
function onFailure({ ending, marking, hasDebug, growth }, board) {
  const isDeep = board.isDeep && problem.value.has.piles;
  switch (ending) {
    case "finished":
      return [`${hasDebug ? t("verdict.debug") : ""} ${t(`verdict.${marking.kind}`, marking)}`];
    case "crashed":
      return isDeep ? [t("judged.recursion", board)] : [];
    case "tooDeep":
      return [t("judged.endless")];
    case "flooded":
      return [t("run.flooded")];
    case "timedOut":
      return [
        t("run.timedOut", { limit: TIME_LIMIT }),
        ...onGrowth(growth, board),
        t(isDeep ? "judged.store" : "judged.loops", board),
      ];
  }
}

/** @type {(growth: FailureFacts["growth"], board: Witness) => string[]} */
function onGrowth(growth, { rows: side }) {
  const last = growth.at(-1);
  if (!last) return [];
  const sizes = growth.map(([side, time]) => t("judged.size", { side, seconds: rounded(time) }));
  const [cells, times] = [(side / last[0]) ** 2, TIME_LIMIT / Math.max(0.001, last[1])].map(
    rounded,
  );
  return [t("judged.growth", { sizes: sizes.join(", "), side, cells, times })];
}

/** @type {(facts: JudgementFacts, board: Witness) => string[]} */
function onDepth({ fits }, board) {
  const sizes = fits.map(([{ shape, flip }, side]) => {
    const name = t(/** @type {"shape.snake"} */ (`shape.${shape}`));
    return `${flip ? t("check.flipped", { name }) : name} ${side}\u00a0×\u00a0${side}`;
  });
  return [
    t("judged.fits"),
    t(board.isDeep ? "judged.depth" : "judged.shallow", { ...board, ...STACKS }),
    ...(sizes.length > 0 ? [t("judged.fitted", { sizes: sizes.join(", ") })] : []),
  ];
}
