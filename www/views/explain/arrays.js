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

/** @type {(facts: StepFacts, values: number[], classOf: (value: number) => string) => Element[]} */
const boxes = (facts, values, classOf) =>
  values.map((value, at) =>
    asCell(
      element("td", { className: classOf(value) }, String(value)),
      facts.excerpt.cells[at],
      facts,
    ),
  );

/** @type {(facts: StepFacts, array: ArrayPart) => Element[]} */
const entries = (facts, { role, values }) =>
  boxes(facts, values, (value) => (value === 0 && role !== "parents" ? "zero" : ""));

/** @param {StepFacts} facts */
function strip(facts) {
  const { cells, arrays } = facts.excerpt;
  /** @type {(name: string, boxes: Element[]) => Element} */
  const row = (name, boxes) => element("tr", {}, element("th", { scope: "row" }, name), ...boxes);
  const table = element("table", { className: "strip" });
  table.style.setProperty("--slot", `${slotWidth.value}px`);
  table.append(
    row(
      t("explain.cell"),
      boxes(facts, cells, () => "index"),
    ),
    ...arrays.map((array) => row(array.name, entries(facts, array))),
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
