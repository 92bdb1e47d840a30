// Edit mode, in which dragging swaps cells and a click places a marble.

import { effect } from "@preact/signals-core";
import { board, problem } from "../../app/board.js";
import { edit, toggleMarble } from "../../app/changes.js";
import {
  editing,
  otherCell,
  select,
  selected,
  setEditing,
  setOtherCell,
} from "../../app/selection.js";
import { view } from "../../app/view.js";
import { byId, onClick } from "../../basics/dom.js";
import { cellUnder } from "../../controls/stage/stage.js";
import { t } from "../../locales/index.js";

export function setUpEditing() {
  const stage = byId("stage");
  setUpSwapButton();
  onClick("edit", () => setEditing(!editing.value));
  view.subscribe(() => setEditing(false));
  effect(() => {
    byId("edit").setAttribute("aria-pressed", String(editing.value));
    stage.classList.toggle("editing", editing.value);
    byId("legend").hidden = editing.value;
    byId("edit-hint").hidden = !editing.value;
    byId("edit-hint").textContent = t(`stage.edit.${problem.value.id}`);
  });

  /** @type {number | null} */
  let held = null;
  let hasLeftCell = false;
  const letGo = () => {
    held = null;
    setOtherCell(null);
  };
  stage.addEventListener("pointerdown", (event) => {
    if (!editing.value) return;
    // A second finger makes it a pinch.
    if (event.button !== 0 || !event.isPrimary) return letGo();
    // A height that is being typed belongs to the cell that was selected.
    stage.focus({ preventScroll: true });
    [held, hasLeftCell] = [cellUnder(event), false];
    select(held);
    setOtherCell(null);
    stage.setPointerCapture(event.pointerId);
  });
  stage.addEventListener("pointermove", (event) => {
    if (held === null) return;
    const cell = cellUnder(event);
    hasLeftCell ||= cell !== held;
    setOtherCell(cell === held ? null : cell);
  });
  stage.addEventListener("pointerup", () => {
    if (held === null) return;
    if (otherCell.value !== null) {
      edit({ swap: [held, otherCell.value] });
      select(otherCell.value);
    } else if (!hasLeftCell && problem.value.has.startsAndTicks) {
      toggleMarble(held);
    }
    letGo();
  });
  stage.addEventListener("pointercancel", letGo);
  addEventListener("keydown", ({ key }) => key === "Escape" && letGo());
}

/** A swap with no drag: press it on one cell, and again on the other. */
function setUpSwapButton() {
  onClick("swap", () => {
    const [first, second] = [otherCell.value, selected.value];
    setOtherCell(first === null ? second : null);
    if (first !== null && second !== null && first !== second) edit({ swap: [first, second] });
  });
  effect(() => {
    void [board.value, view.value];
    setOtherCell(null);
  });
  effect(() => {
    byId("swap").setAttribute("aria-pressed", String(otherCell.value !== null));
  });
}
