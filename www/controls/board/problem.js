// Which problem the board belongs to, and its rules.

import { effect } from "@preact/signals-core";
import catalogue from "#catalogue";
import { board, grid, problem, source } from "../../app/board.js";
import { openExample, reopen, setRules } from "../../app/changes.js";
import { past } from "../../app/undo.js";
import { view } from "../../app/view.js";
import { byId, onClick } from "../../basics/dom.js";
import { firstExample } from "../../common/examples.js";
import { hasJudgeRules } from "../../common/source.js";
import { t } from "../../locales/index.js";
import { boards, history } from "../../saving/kept.js";
import { revealBoard } from "../stage/stage.js";
import { editFrom } from "./field.js";

export function setUpProblem() {
  for (const { id } of catalogue.problems) {
    const isCurrent = () => board.value?.reading.problem === id;
    onClick(id, () => isCurrent() || switchTo(id).then(revealBoard));
    effect(() => {
      byId(id).setAttribute("aria-pressed", String(isCurrent()));
      for (const node of document.querySelectorAll(`[data-only=${id}]`)) {
        node.toggleAttribute("hidden", problem.value.id !== id);
      }
    });
  }
  effect(() => {
    const { rows, cols } = grid.value;
    byId("board-name").textContent = `· ${t(`problem.${problem.value.id}`)} ${rows} × ${cols}`;
    byId("what").textContent = t(`what.${problem.value.id}`);
  });
  setUpRules();
}

/**
 * Returns to the problem's last board: in this tab if there is one, else in any.
 * @param {import("#wasm").Problem} problem
 */
export function switchTo(problem) {
  // An earlier version in a row is half of what was typed, and may have read as the other problem.
  const entries = [...past(), ...boards.value];
  const latest = entries.filter(
    (entry, at) => !entry.row || entries.findIndex(({ row }) => row === entry.row) === at,
  );
  const last = latest.find(
    ({ reading, refused, row }) =>
      reading.problem === problem && !refused && !history.wasRemoved(row),
  );
  return last ? reopen(last, false) : openExample(firstExample(problem));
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
    });
  }
  editFrom(byId("ticks", HTMLInputElement), {
    value: () => String(board.value?.lastTick ?? ""),
    editFor: (text) => ({ ticks: text }),
  });

  effect(() => {
    const [{ rules }, { has }] = [source.value, problem.value];
    const differs = has.choiceOfRules && !hasJudgeRules(source.value);
    byId("rule").textContent = t(`rule.${has.choiceOfRules ? rules.toward : "marbles"}`, rules);
    byId("not-judge").hidden = !differs || !view.value.followsOwnRules;
    byId("own-rules").hidden = !differs || Boolean(view.value.followsOwnRules);
  });
}
