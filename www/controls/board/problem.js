// Which problem the board belongs to, and its rules.

import { effect } from "@preact/signals-core";
import catalogue from "#catalogue";
import { board, problem, source } from "../../app/board.js";
import { open, setRules } from "../../app/changes.js";
import { byId, onClick } from "../../app/dom.js";
import { firstExample } from "../../app/examples.js";
import { view } from "../../app/view.js";
import { hasJudgeRules } from "../../common/source.js";
import { t } from "../../locales/index.js";
import { editFrom } from "./field.js";

export function setUpProblem() {
  for (const { id } of catalogue.problems) {
    // Switching back returns to the board that was left.
    /** @type {import("../../common/source.js").Source} */
    let latest = firstExample(id);
    const isCurrent = () => board.value?.reading.problem === id;
    onClick(id, () => isCurrent() || open(latest));
    effect(() => {
      if (isCurrent()) latest = source.value;
      byId(id).setAttribute("aria-pressed", String(isCurrent()));
      for (const node of document.querySelectorAll(`[data-only=${id}]`)) {
        node.toggleAttribute("hidden", problem.value.id !== id);
      }
    });
  }
  setUpRules();
}

function setUpRules() {
  for (const rule of /** @type {const} */ (["neighbours", "toward"])) {
    const menu = byId(rule, HTMLSelectElement);
    menu.onchange = () => setRules({ [rule]: catalogue[rule][menu.selectedIndex] });
    effect(() => {
      const options = catalogue[rule].map(
        (value) => new Option(t(`rules.${value}`), String(value)),
      );
      menu.replaceChildren(...options);
      menu.value = String(source.value.rules[rule]);
      menu.disabled = !view.value.followsOwnRules;
    });
  }
  const ticks = byId("ticks", HTMLInputElement);
  editFrom(ticks, (text) => ({ ticks: text }));

  effect(() => {
    const [{ rules }, { has }] = [source.value, problem.value];
    const differs = has.choiceOfRules && !hasJudgeRules(source.value);
    ticks.value = String(board.value?.lastTick ?? "");
    byId("rule").textContent = t(`rule.${has.choiceOfRules ? rules.toward : "marbles"}`, rules);
    byId("not-judge").hidden = !differs || !view.value.followsOwnRules;
    byId("own-rules").hidden = !differs || Boolean(view.value.followsOwnRules);
  });
}
