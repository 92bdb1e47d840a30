// Which problem the board belongs to, and its rules.

import { effect } from "@preact/signals-core";
import { open, setRules } from "../../app/changes.js";
import { byId, onClick } from "../../app/dom.js";
import { exampleSource } from "../../app/examples.js";
import { board, isMarbles, source } from "../../app/state.js";
import { t } from "../../locales/index.js";
import { editFrom } from "./field.js";

export function setUpProblem() {
  // Switching back returns to the board that was left.
  const latest = { balls: exampleSource("basins"), marbles: exampleSource("collisions") };
  for (const problem of /** @type {const} */ (["balls", "marbles"])) {
    const isCurrent = () => board.value?.reading.problem === problem;
    onClick(problem, () => isCurrent() || open(latest[problem]));
    effect(() => {
      if (isCurrent()) Reflect.set(latest, problem, source.value);
      byId(problem).setAttribute("aria-pressed", String(isCurrent()));
      for (const node of document.querySelectorAll(`[data-only=${problem}]`)) {
        node.toggleAttribute("hidden", isMarbles.value !== (problem === "marbles"));
      }
    });
  }

  const neighbours = byId("neighbours", HTMLSelectElement);
  const toward = byId("toward", HTMLSelectElement);
  const ticks = byId("ticks", HTMLInputElement);
  neighbours.onchange = () => setRules({ neighbours: neighbours.value === "4" ? 4 : 8 });
  toward.onchange = () => setRules({ toward: toward.value === "highest" ? "highest" : "lowest" });
  editFrom(ticks, (text) => ({ ticks: text }));

  effect(() => {
    const { rules } = source.value;
    neighbours.value = String(rules.neighbours);
    toward.value = rules.toward;
    ticks.value = String(board.value?.lastTick ?? "");
    byId("rule").textContent = t(isMarbles.value ? "rule.marbles" : `rule.${rules.toward}`, rules);
  });
}
