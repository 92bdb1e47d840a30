// One sentence on what a step of the user's program changed, or on why it is wrong.

import { cellName, grid, t } from "#page";

/** @import { WatchStep } from "#wasm" */
/** @import { Watched } from "./model.js" */

const VARIABLES_NAMED = 4;

/** @type {(step: WatchStep, watched: Watched, array: number) => string} */
export function sentenceFor(step, watched, array) {
  const { kind, position, writes, variables, calls, prints } = step;
  const line = String(step.line);
  if (position === watched.firstWrong?.step) return blame(step, watched, watched.firstWrong);
  if (kind === "start") return t(watched.firstWrong ? "watch.start.wrong" : "watch.start", watched);
  if (kind === "end") {
    const outcome = watched.isRight ? "right" : watched.firstWrong ? "wrong" : "unknown";
    return t(watched.complete ? `watch.end.${outcome}` : "watch.capped", { steps: position - 1 });
  }
  if (step.line === 0) return t("watch.grid", { number: position });
  if (kind === "call") return t("watch.call", { line, call: calls[0], depth: step.depth });
  const write = writes.find((write) => write.array === array) ?? writes[0];
  if (write) return t("watch.line", { line, change: changeIn(write, watched) });
  if (prints) return t("watch.prints", { line });
  const changed = variables.filter(([, , isNew]) => isNew).slice(0, VARIABLES_NAMED);
  const change = changed.map(([name, value]) => `${name}\u00a0=\u00a0${value}`).join(", ");
  return t(change ? "watch.line" : kind === "return" ? "watch.return" : "watch.same", {
    line,
    change,
  });
}

/** @type {(write: import("#wasm").Written, watched: Watched, isOne?: boolean) => string} */
function changeIn({ array, count, entry, value }, { arrays }, isOne = count <= 2) {
  if (!isOne) return t("watch.many", { name: arrays[array][0], count });
  return t(value ? "watch.becomes" : "watch.removed", { entry, value });
}

/** @type {(step: WatchStep, watched: Watched, blame: import("#wasm").Blame) => string} */
function blame({ line, writes }, watched, { fault, entry }) {
  const write = writes.find(({ array }) => array === entry?.[0]);
  const [from, to] = "from" in fault ? [fault.from, fault.to] : [0, 0];
  const values = {
    ...fault,
    line: String(line),
    change: write && changeIn(write, watched, true),
    from: cellName(from, grid.value, 0),
    to: cellName(to, grid.value, 0),
    errors:
      watched.errors.split("\n").findLast((text) => /^\w*(Error|Exit)|^Uncaught/.test(text)) ?? "",
  };
  if (fault.kind === "output" && line === 0) return t("misstep.prints");
  const stays = (fault.kind === "link" || fault.kind === "pour") && from === to;
  return t(stays ? "misstep.root" : `misstep.${fault.kind}`, values);
}
