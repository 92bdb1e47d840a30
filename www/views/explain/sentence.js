// One sentence for each step, with the reason and the real values.

import { computed, effect } from "@preact/signals-core";
import { byId } from "../../app/dom.js";
import { board, isMarbles, outline, stepFacts } from "../../app/state.js";
import { about, t } from "../../locales/index.js";

export const stepSentence = computed(() =>
  stepFacts.value && outline.value ? narrate(stepFacts.value, outline.value.strategy) : "",
);

export function setUpSentence() {
  effect(() => {
    byId("step-sentence").textContent = stepSentence.value;
  });
}

/** Cell numbers and heights are names, so they take no thousands separators. */
const NAMES = ["cell", "next", "root", "old", "ball", "highest", "lowest"];

/**
 * @param {import("#wasm").StepFacts} facts
 * @param {string} strategy
 */
function narrate({ state: { event, counters, depth }, focus, compared, total }, strategy) {
  const fields = Object.entries(event).map(([name, value]) => [
    name,
    NAMES.includes(name) ? String(value) : value,
  ]);
  const values = {
    ...Object.fromEntries(fields),
    ...counters,
    total,
    allMoves: board.peek()?.allMoves,
    answer: Number(board.peek()?.answer),
    height: String(focus?.[0][1]),
    nextHeight: String(focus?.[1][1]),
    neighbours: compared.length,
  };
  const stays = focus?.[0][0] === focus?.[1][0];
  const isTied = compared.filter(([, height]) => height === focus?.[1][1]).length > 1;

  switch (event.kind) {
    case "start":
    case "done":
      return about(strategy, event.kind, values);
    case "phase":
      return event.phase === "tick"
        ? about(strategy, "tick", values)
        : t(`step.phase.${event.phase}`, values);
    case "look":
      if (isMarbles.value)
        return t(stays ? "step.look.alone" : isTied ? "step.look.upTied" : "step.look.up", values);
      return t(stays ? "step.look.stays" : isTied ? "step.look.tied" : "step.look", values);
    case "glance":
    case "point":
      return t(stays ? `step.${event.kind}.stays` : `step.${event.kind}`, values);
    case "found":
      return t(depth === 1 ? "step.found.atOnce" : "step.found", values);
    case "pour":
    case "move":
      return about(strategy, event.kind, values);
    default:
      return t(`step.${event.kind}`, values);
  }
}
