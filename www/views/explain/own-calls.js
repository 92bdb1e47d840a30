// The bar that calls find and union on the selected cell.

import { effect } from "@preact/signals-core";
import { quiz } from "../../app/look.js";
import { otherCell, selected, setOtherCell } from "../../app/selection.js";
import { byId, onClick } from "../../basics/dom.js";
import { t } from "../../locales/index.js";
import { beside, calls, makeCall, switchTo, trace } from "./model.js";

/** @param {number} cell Completes a union, if one is begun. */
export function pickForUnion(cell) {
  const first = otherCell.value;
  setOtherCell(null);
  if (first !== null && first !== cell) makeCall([first, calls.value.at(-1)?.[1] ?? false, cell]);
}

export function setUpOwnCalls() {
  /** @param {boolean} compresses */
  function find(compresses) {
    setOtherCell(null);
    if (selected.value !== null) makeCall([selected.value, compresses, undefined]);
  }
  onClick("own-find", () => find(false));
  onClick("own-compress", () => find(true));
  onClick("own-union", () => setOtherCell(otherCell.value === null ? selected.value : null));
  onClick("own-back", () => switchTo());
  effect(() => {
    const isPossible = Boolean(trace.outline.value?.hasParents) && !beside.value && !quiz.value;
    const cell = String(otherCell.value ?? selected.value);
    const [isJoining, hasCell] = [otherCell.value !== null, selected.value !== null];
    byId("own-hint").hidden = !isPossible;
    byId("own-calls").hidden = !isPossible || (!hasCell && calls.value.length === 0);
    byId("own-back").hidden = calls.value.length === 0;
    for (const name of /** @type {const} */ (["find", "compress", "union"])) {
      byId(`own-${name}`).hidden = !hasCell || (isJoining && name !== "union");
      byId(`own-${name}`).textContent = t(isJoining ? "own.other" : `own.${name}`, { cell });
    }
    byId("own-union").ariaPressed = String(isJoining);
  });
}
