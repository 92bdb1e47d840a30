// One sentence on what a step of the user's program changed.

import { t, word } from "../../locales/index.js";

/** @import { WatchStep, Written } from "#wasm" */
/** @import { Watched } from "./model.js" */

const VARIABLES_NAMED = 4;
/** A step that changes more entries than this has them counted, and none named. */
const MOST_CHANGES_NAMED = 2;

/**
 * @param {WatchStep} step
 * @param {Watched} watched
 * @param {number} arrayOnShow
 */
export function sentenceFor(step, watched, arrayOnShow) {
  const { firstWrong } = watched;
  if (step.position === firstWrong?.step) return word(firstWrong.message);
  if (step.kind === "start") return t(firstWrong ? "watch.start.wrong" : "watch.start", watched);
  if (step.kind === "end") return aboutEnd(step, watched);
  return aboutLine(step, watched, arrayOnShow);
}

/**
 * @param {WatchStep} step
 * @param {Watched} watched
 */
function aboutEnd(step, watched) {
  if (!watched.complete) return t("watch.capped", { steps: step.position - 1 });
  if (watched.isRight) return t("watch.end.right");
  if (watched.isWrong) return t(watched.firstWrong ? "watch.end.wrong" : "watch.noStep");
  return t("watch.end.unknown");
}

/**
 * @param {WatchStep} step
 * @param {Watched} watched
 * @param {number} arrayOnShow
 */
function aboutLine(step, watched, arrayOnShow) {
  // As a string, it gets no thousands separator.
  const line = String(step.line);
  if (step.kind === "call") {
    return t("watch.call", { line, call: step.calls[0], depth: step.depth });
  }
  const write = step.writes.find(({ array }) => array === arrayOnShow) ?? step.writes[0];
  if (write) return t("watch.line", { line, change: aboutWrite(write, watched) });
  if (step.prints) return t("watch.prints", { line });
  const change = changedVariables(step);
  if (change) return t("watch.line", { line, change });
  return t(step.kind === "return" ? "watch.return" : "watch.same", { line });
}

/** @param {WatchStep} step */
function changedVariables({ variables }) {
  const changes = [];
  for (const [name, value, isNew] of variables) {
    if (isNew) changes.push(`${name}\u00a0=\u00a0${value}`);
  }
  return changes.slice(0, VARIABLES_NAMED).join(", ");
}

/**
 * @param {Written} write
 * @param {Watched} watched
 */
function aboutWrite(write, watched) {
  if (write.count <= MOST_CHANGES_NAMED) return aboutEntry(write);
  const [name] = watched.arrays[write.array];
  return t("watch.many", { name, count: write.count });
}

/** @param {Written} write */
function aboutEntry({ entry, value }) {
  return t(value ? "watch.becomes" : "watch.removed", { entry, value });
}
