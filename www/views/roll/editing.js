// Edit mode, in which dragging swaps cells and a click places a marble.

import { effect } from "@preact/signals-core";
import { board, problem } from "../../app/board.js";
import { edit, toggleMarble } from "../../app/changes.js";
import { byId, onClick } from "../../app/dom.js";
import {
  aimSwapAt,
  dropTarget,
  editing,
  select,
  selected,
  setEditing,
} from "../../app/selection.js";
import { view } from "../../app/view.js";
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
    aimSwapAt(null);
  };
  stage.addEventListener("pointerdown", (event) => {
    if (!editing.value) return;
    // A second finger makes it a pinch.
    if (event.button !== 0 || !event.isPrimary) return letGo();
    // A height that is being typed belongs to the cell that was selected.
    stage.focus({ preventScroll: true });
    [held, hasLeftCell] = [cellUnder(event), false];
    select(held);
    aimSwapAt(null);
    stage.setPointerCapture(event.pointerId);
  });
  stage.addEventListener("pointermove", (event) => {
    if (held === null) return;
    const cell = cellUnder(event);
    hasLeftCell ||= cell !== held;
    aimSwapAt(cell === held ? null : cell);
  });
  stage.addEventListener("pointerup", () => {
    if (held === null) return;
    if (dropTarget.value !== null) {
      edit({ swap: [held, dropTarget.value] });
      select(dropTarget.value);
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
    const [first, second] = [dropTarget.value, selected.value];
    aimSwapAt(first === null ? second : null);
    if (first !== null && second !== null && first !== second) edit({ swap: [first, second] });
  });
  effect(() => {
    void [board.value, view.value];
    aimSwapAt(null);
  });
  effect(() => {
    byId("swap").setAttribute("aria-pressed", String(dropTarget.value !== null));
  });
}
