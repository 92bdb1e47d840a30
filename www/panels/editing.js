// Edit mode, in which dragging swaps cells and a click places a marble.

import { effect } from "@preact/signals-core";
import { byId, onClick } from "../dom.js";
import { t } from "../locales/index.js";
import { edit, toggleMarble } from "../session.js";
import { dropTarget, editing, isMarbles, selected } from "../state.js";
import { cellUnder } from "./stage.js";

export function setUpEditing() {
  const stage = byId("stage");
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
    // A second finger makes it a pinch.
    if (!editing.value || event.button !== 0 || !event.isPrimary) return letGo();
    // A height that is being typed belongs to the cell that was selected.
    stage.focus({ preventScroll: true });
    held = selected.value = cellUnder(event);
    hasLeftCell = false;
    stage.setPointerCapture(event.pointerId);
  });
  stage.addEventListener("pointermove", (event) => {
    if (held === null) return;
    const cell = cellUnder(event);
    hasLeftCell ||= cell !== held;
    dropTarget.value = cell === held ? null : cell;
  });
  stage.addEventListener("pointerup", () => {
    if (held !== null && dropTarget.value !== null) {
      edit({ swap: [held, dropTarget.value] });
      selected.value = dropTarget.value;
    } else if (held !== null && !hasLeftCell && isMarbles.value) {
      toggleMarble(held);
    }
    letGo();
  });
  stage.addEventListener("pointercancel", letGo);
  addEventListener("keydown", ({ key }) => key === "Escape" && letGo());
}
