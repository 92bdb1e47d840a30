// Edit mode, in which dragging swaps cells and a click places a marble.

import { effect } from "@preact/signals-core";
import { edit, toggleMarble } from "../../app/changes.js";
import { byId, onClick } from "../../app/dom.js";
import { board, dropTarget, editing, isMarbles, mode, selected } from "../../app/state.js";
import { cellUnder } from "../../controls/stage/stage.js";
import { t } from "../../locales/index.js";

export function setUpEditing() {
  const stage = byId("stage");
  setUpSwapButton();
  onClick("edit", () => {
    editing.value = !editing.value;
  });
  effect(() => {
    byId("edit").setAttribute("aria-pressed", String(editing.value));
    stage.classList.toggle("editing", editing.value);
    byId("legend").hidden = editing.value;
    byId("edit-hint").hidden = !editing.value;
    byId("edit-hint").textContent = t(isMarbles.value ? "stage.editMarbles" : "stage.editBalls");
  });

  /** @type {number | null} */
  let held = null;
  let hasLeftCell = false;
  const letGo = () => {
    held = dropTarget.value = null;
  };
  stage.addEventListener("pointerdown", (event) => {
    if (!editing.value) return;
    // A second finger makes it a pinch.
    if (event.button !== 0 || !event.isPrimary) return letGo();
    // A height that is being typed belongs to the cell that was selected.
    stage.focus({ preventScroll: true });
    held = selected.value = cellUnder(event);
    [hasLeftCell, dropTarget.value] = [false, null];
    stage.setPointerCapture(event.pointerId);
  });
  stage.addEventListener("pointermove", (event) => {
    if (held === null) return;
    const cell = cellUnder(event);
    hasLeftCell ||= cell !== held;
    dropTarget.value = cell === held ? null : cell;
  });
  stage.addEventListener("pointerup", () => {
    if (held === null) return;
    if (dropTarget.value !== null) {
      edit({ swap: [held, dropTarget.value] });
      selected.value = dropTarget.value;
    } else if (!hasLeftCell && isMarbles.value) {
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
    const [first, second] = [dropTarget.value, selected.value];
    dropTarget.value = first === null ? second : null;
    if (first !== null && second !== null && first !== second) edit({ swap: [first, second] });
  });
  effect(() => {
    void [board.value, mode.value];
    dropTarget.value = null;
  });
  effect(() => {
    byId("swap").setAttribute("aria-pressed", String(dropTarget.value !== null));
  });
}
