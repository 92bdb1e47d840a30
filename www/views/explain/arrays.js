// The program's arrays: one above another in a strip, or as boards side by side.

import { board } from "../../app/board.js";
import { element } from "../../app/dom.js";
import { slotWidth } from "../../app/look.js";
import { t } from "../../locales/index.js";
import { asCell, showCells } from "./cells.js";

/** @import { ArrayPart, StepFacts } from "#wasm" */

/** @type {import("./cells.js").Panel} */
export function showArrays(container, trace) {
  showCells(container, trace, (facts) =>
    facts.excerpt.side ? boards(facts, facts.excerpt.side) : [strip(facts)],
  );
}

/** @type {(facts: StepFacts, array: Omit<ArrayPart, "name" | "role">, className?: string) => Element[]} */
function boxes(facts, { values, changed }, className = "") {
  const { cells, side } = facts.excerpt;
  return cells.map((cell, at) => {
    const box = asCell(element("td", { className }, String(values[at])), cell, facts);
    box.classList.toggle("zero", className === "count" && values[at] === 0);
    box.classList.toggle("changed", changed.includes(cell));
    box.classList.toggle("apart", !side && at > 0 && cells[at - 1] !== cell - 1);
    return box;
  });
}

/** @type {(facts: StepFacts, array: ArrayPart) => Element[]} */
const entries = (facts, array) => boxes(facts, array, /counts/i.test(array.role) ? "count" : "");

/** @param {StepFacts} facts */
function strip(facts) {
  const { cells, arrays } = facts.excerpt;
  /** @type {(name: string, boxes: Element[]) => Element} */
  const row = (name, boxes) => element("tr", {}, element("th", { scope: "row" }, name), ...boxes);
  const table = element("table", { className: "strip" });
  table.style.setProperty("--slot", `${slotWidth.value}px`);
  const isPerBall = arrays.some(({ role }) => role === "places");
  table.append(
    row(
      t(isPerBall ? "explain.ball" : "explain.cell"),
      boxes(facts, { values: cells, changed: [] }, "index"),
    ),
    ...arrays.filter(({ name }) => name).map((array) => row(array.name, entries(facts, array))),
  );
  return table;
}

/** @type {(facts: StepFacts, side: number) => Element[]} */
function boards(facts, side) {
  const isPart = side < (board.value?.reading.rows ?? 0);
  return facts.excerpt.arrays.map((array) => {
    const [name, all] = [array.name || t("explain.oldCounts"), entries(facts, array)];
    return element(
      "table",
      { className: "square" },
      element("caption", {}, isPart ? t("explain.part", { name }) : name),
      ...Array.from({ length: side }, () => element("tr", {}, ...all.splice(0, side))),
    );
  });
}
