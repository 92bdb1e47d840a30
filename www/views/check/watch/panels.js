// Around the watched array: its menus, the buttons that skip, the calls, the variables and the output.

import { effect } from "@preact/signals-core";
import { send } from "../../../app/engine.js";
import { view } from "../../../app/view.js";
import { byId, element, onClick } from "../../../basics/dom.js";
import { t } from "../../../locales/index.js";
import { markLine } from "../editor.js";
import { program } from "../program.js";
import {
  array,
  chooseArray,
  followChoice,
  goToFirstWrong,
  isPrinted,
  nameOfArray,
  ROLES,
  role,
  step,
  stopWatching,
  watched,
} from "./model.js";

/** @import { WatchStep } from "#wasm" */

/** Only the end of the output is in sight, and decoding all of it would slow every step. */
const PRINTED_BYTES_SHOWN = 2000;

export function setUpWatch() {
  followChoice();
  setUpMenus();
  setUpSkips();
  effect(() => {
    const isOnShow = view.value.show === "watch";
    document.body.classList.toggle("watching", isOnShow);
    for (const id of ["watch-menus", "watch-skips", "watch-state", "watch-line"]) {
      byId(id).hidden = !isOnShow;
    }
  });
  watched.subscribe((run) => {
    if (run) byId("watch-menus").scrollIntoView({ block: "start" });
  });
  effect(() => showLine(step.value?.line));
  effect(() => {
    if (!step.value || !watched.value) return;
    showVariables(step.value);
    showCalls(step.value);
    showPrinted(watched.value.output.subarray(0, step.value.printed));
  });
}

function setUpMenus() {
  const arrays = byId("watched", HTMLSelectElement);
  const roles = byId("drawn-as", HTMLSelectElement);
  arrays.onchange = () => chooseArray(arrays.selectedIndex);
  roles.onchange = () => chooseArray(array.value, ROLES[roles.selectedIndex]);
  onClick("stop-watching", stopWatching);
  effect(() => {
    const run = watched.value;
    if (!run) return;
    const names = run.arrays.map((_, index) => nameOfArray(run, index));
    if (!isPrinted(run)) names.push(t("watch.visits"));
    arrays.replaceChildren(...names.map((name) => new Option(name)));
    arrays.selectedIndex = array.value;

    roles.replaceChildren(...ROLES.map((id) => new Option(t(`watch.as.${id}`), id)));
    roles.value = role.value ?? "";
    roles.hidden = !role.value;

    const capped = t("watch.capped", { steps: run.length - 1 });
    byId("watch-capped").textContent = run.complete ? "" : capped;
  });
}

function setUpSkips() {
  onClick("previous-change", () => send("skipToChange", false));
  onClick("next-change", () => send("skipToChange", true));
  onClick("first-wrong", goToFirstWrong);
  effect(() => {
    byId("first-wrong", HTMLButtonElement).disabled = !watched.value?.firstWrong;
    byId("previous-change", HTMLButtonElement).disabled = !role.value;
    byId("next-change", HTMLButtonElement).disabled = !role.value;
  });
}

/**
 * A phone has no room for the editor beside the board, so the line is also shown by itself.
 * @param {number | undefined} line
 */
function showLine(line) {
  markLine("lit", line);
  const text = line ? program.peek().text.split("\n")[line - 1] : undefined;
  byId("watch-line").textContent = text?.trim() ?? "";
}

/** @param {WatchStep} step */
function showVariables({ variables }) {
  const items = variables.map(([name, value, isNew]) =>
    element("li", { className: isNew ? "new" : "" }, `${name} = ${value}`),
  );
  byId("variables").replaceChildren(...items);
}

/** @param {WatchStep} step */
function showCalls({ calls, depth }) {
  const notListed = depth - calls.length;
  const outermost =
    notListed > 0 ? t("explain.moreCalls", { count: notListed }) : t("explain.main");
  const items = [...calls, outermost].map((call) => element("li", {}, call));
  byId("watch-stack").replaceChildren(...items);
}

/** @param {Uint8Array} printedSoFar */
function showPrinted(printedSoFar) {
  const box = byId("printed");
  const text = new TextDecoder().decode(printedSoFar.subarray(-PRINTED_BYTES_SHOWN));
  box.textContent = text || t("watch.nothingYet");
  box.scrollTop = box.scrollHeight;
}
