// One sentence for each step, with the reason and the real values.

import { computed } from "@preact/signals-core";
import { board, problem } from "../../app/board.js";
import { about, t } from "../../locales/index.js";

/** @param {import("./model.js").TraceModel} trace */
export const sentenceFor = ({ facts, outline }) =>
  computed(() =>
    facts.value && outline.value ? narrate(facts.value, outline.value.strategy) : "",
  );

/** Cell numbers and heights are names, so they take no thousands separators. */
const NAMES = ["cell", "next", "root", "old", "ball", "highest", "lowest"];

/**
 * @param {import("#wasm").StepFacts} facts
 * @param {string} strategy
 */
function narrate({ state: { event, counters, frames }, focus, compared, isTied, total }, strategy) {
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

  switch (event.kind) {
    case "start":
    case "done":
      return about(strategy, event.kind, values);
    case "phase":
      return event.phase === "tick"
        ? about(strategy, "tick", values)
        : t(`step.phase.${event.phase}`, values);
    case "look":
      return t(`step.look.${problem.peek().id}${stays ? ".stays" : isTied ? ".tied" : ""}`, values);
    case "glance":
    case "point":
      return t(stays ? `step.${event.kind}.stays` : `step.${event.kind}`, values);
    case "found":
      return t(frames[1]?.name !== frames[0].name ? "step.found.atOnce" : "step.found", values);
    case "pour":
    case "move":
      return about(strategy, event.kind, values);
    default:
      return t(`step.${event.kind}`, values);
  }
}
