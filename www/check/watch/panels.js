// Around the watched array: its menus, the buttons that skip, the calls, the variables and the output.

import { computed, effect } from "@preact/signals-core";
import { send } from "../../app/engine.js";
import { view } from "../../app/view.js";
import { byId, element, onClick } from "../../basics/dom.js";
import { t } from "../../locales/index.js";
import { markLine } from "../program/field.js";
import { program } from "../program/model.js";
import {
  array,
  chooseArray,
  close,
  followChoice,
  goToFirstWrong,
  isWatching,
  nameOfArray,
  ROLES,
  role,
  step,
  watched,
  watchPanes,
  wrongHere,
} from "./model.js";

/** @import { WatchStep } from "#wasm" */

/** Only the end of the output is in sight, and decoding all of it would slow every step. */
const PRINTED_BYTES_SHOWN = 2000;

/** A fault may have been decided by an earlier line than the step's own, or by none. */
const litLine = computed(() => (wrongHere.value ? wrongHere.value.line : step.value?.line));

export function setUpWatch() {
  followChoice();
  setUpMenus();
  setUpSkips();
  effect(() => {
    const isOnShow = view.value.show === "added";
    document.body.classList.toggle("watching", isOnShow);
    for (const id of ["watch-menus", "watch-skips", "watch-state", "watch-line"]) {
      byId(id).hidden = !isOnShow;
    }
  });
  watched.subscribe((run) => {
    if (!run) return;
    byId(byId("findings").hidden ? "watch-menus" : "findings").scrollIntoView({ block: "start" });
    // The open calls are what there is to see of a recursion.
    if (!role.peek()) byId("watch-rest", HTMLDetailsElement).open = true;
  });
  effect(() => showLine(litLine.value));
  effect(() => {
    const isAlone = isWatching.value && watchPanes().length === 0;
    document.body.classList.toggle("at-fault", isAlone);
  });
  effect(() => {
    if (!step.value || !watched.value) return;
    showVariables(step.value);
    showValuesOfLine(step.value, litLine.value);
    showCalls(step.value);
    showPrinted(watched.value.output.subarray(0, step.value.printed));
  });
}

function setUpMenus() {
  const arrays = byId("watched", HTMLSelectElement);
  const roles = byId("drawn-as", HTMLSelectElement);
  arrays.onchange = () => chooseArray(arrays.selectedIndex);
  roles.onchange = () => chooseArray(array.value, ROLES[roles.selectedIndex]);
  onClick("stop-watching", close);
  effect(() => {
    const run = watched.value;
    if (!run) return;
    const names = run.arrays.map((_, index) => nameOfArray(run, index));
    names.push(t("watch.visits"));
    arrays.replaceChildren(...names.map((name) => new Option(name)));
    arrays.selectedIndex = array.value;

    roles.replaceChildren(...ROLES.map((id) => new Option(t(`watch.as.${id}`), id)));
    roles.value = role.value ?? "";
    roles.hidden = !role.value;

    const capped = t("watch.capped", { steps: run.length - 1 });
    byId("watch-capped").textContent = run.complete ? "" : capped;
    byId("watch-asked").hidden = !run.backToFailure;
    byId("stop-watching").textContent = t(run.backToFailure ? "watch.toFailure" : "watch.stop");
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
  byId("watch-line").textContent = textOf(line);
}

/** @param {number | undefined} line */
function textOf(line) {
  if (!line) return "";
  return program.peek().text.split("\n")[line - 1]?.trim() ?? "";
}

/**
 * @param {WatchStep} step
 * @param {number | undefined} line
 */
function showValuesOfLine(step, line) {
  // A line that ran earlier saw other values.
  if (line !== step.line) {
    byId("line-values").replaceChildren();
    return;
  }
  /** @type {string[]} */
  const words = textOf(line).match(/[\p{L}\p{N}_$]+/gu) ?? [];
  const used = step.variables.filter(([name]) => words.includes(name));
  const items = [];
  for (const [name, value] of [...step.reads, ...used]) {
    if (value) items.push(element("li", {}, `${name} = ${value}`));
  }
  byId("line-values").replaceChildren(...items);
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
