// The program's arrays: parent and balls in a strip, or the marbles' two boards side by side.

import { element } from "../../app/dom.js";
import { board, isMarbles, slotWidth, strategy } from "../../app/state.js";
import { about, t } from "../../locales/index.js";
import { asCell, showCells } from "./cells.js";

/** @import { Slot, StepFacts } from "#wasm" */

export function setUpArrays() {
  showCells("arrays", (facts) => (isMarbles.value ? boards(facts) : [strip(facts)]));
}

/**
 * @param {StepFacts} facts
 * @param {Slot} slot
 * @param {number | undefined} value
 */
function box(facts, { cell }, value, className = "") {
  return asCell(element("td", { className }, String(value)), cell, facts);
}

/** @param {StepFacts} facts */
function strip(facts) {
  const slots = facts.excerpt;
  /** @type {(name: string, make: (slot: Slot) => Element) => Element} */
  const row = (name, make) =>
    element("tr", {}, element("th", { scope: "row" }, name), ...slots.map(make));
  const table = element("table", { className: "strip" });
  table.style.setProperty("--slot", `${slotWidth.value}px`);
  table.append(row(t("explain.cell"), (slot) => box(facts, slot, slot.cell, "index")));
  // These two are the names in the listing, in every language.
  if (slots[0].parent !== undefined)
    table.append(row("parent", (slot) => box(facts, slot, slot.parent)));
  table.append(row("balls", (slot) => box(facts, slot, slot.balls, slot.balls ? "" : "zero")));
  return table;
}

/** @param {StepFacts} facts */
function boards(facts) {
  const side = Math.sqrt(facts.excerpt.length);
  const rows = Array.from({ length: side }, (_, row) =>
    facts.excerpt.slice(row * side, (row + 1) * side),
  );
  const isPart = side < (board.value?.reading.rows ?? 0);
  return /** @type {const} */ (["balls", "spare"]).map((array) => {
    const name = array === "balls" ? "board" : about(strategy.value, "spare");
    /** @param {Slot} slot */
    const cellOf = (slot) => box(facts, slot, slot[array], slot[array] ? "" : "zero");
    return element(
      "table",
      { className: "square" },
      element("caption", {}, isPart ? t("explain.part", { name }) : name),
      ...rows.map((slots) => element("tr", {}, ...slots.map(cellOf))),
    );
  });
}
