// Moves the selection with the keys, and announces it.
// The arrows step through time, except with Shift, or once Tab has reached the board's #cursor.

import { computed, effect } from "@preact/signals-core";
import { byId, onClick, takesKeys } from "../../app/dom.js";
import { selectedPath } from "../../app/selection.js";
import { board, hovered, mode, selected, stepFacts } from "../../app/state.js";
import { rowAndCol } from "../../common/camera.js";
import { cellName, t } from "../../locales/index.js";
import { tell } from "../../views/roll/cell.js";
import { middleCell, reach } from "./zoom.js";

/** @type {Record<string, number[] | undefined>} */
const DIRECTIONS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const LEAP = 10;

export function setUpCursor() {
  addEventListener("keydown", (event) => {
    const [direction, grid] = [DIRECTIONS[event.key], board.value?.reading];
    const isMeant = event.target === byId("cursor") || (event.shiftKey && !takesKeys(event.target));
    if (!direction || !grid || !isMeant || event.altKey || mode.value === "compare") return;
    event.preventDefault();
    const distance = selected.value === null ? 0 : event.ctrlKey || event.metaKey ? LEAP : 1;
    const [row, col] = rowAndCol(selected.value ?? middleCell(), grid).map((index, axis) =>
      Math.max(0, Math.min([grid.rows, grid.cols][axis] - 1, index + distance * direction[axis])),
    );
    hovered.value = null;
    selected.value = row * grid.cols + col;
    reach(selected.value);
  });
  onClick("skip", () => byId("cursor").focus());
  announceSelection();
}

function announceSelection() {
  const words = computed(() => {
    const [path, grid] = [selectedPath.value, board.value?.reading];
    if (!path || !grid) return "";
    const { cell, heights } = path;
    const name = t("cursor.cell", { cell: cellName(cell, grid), height: String(heights[0]) });
    if (mode.value !== "explain") return `${name} ${tell(path, grid)}`;
    const slot = stepFacts.value?.excerpt.find((slot) => slot.cell === cell);
    const key = slot?.parent === undefined ? "cursor.number" : "cursor.parent";
    return `${name} ${t(key, { number: String(cell), parent: String(slot?.parent) })}`;
  });
  effect(() => {
    byId("selection").textContent = words.value;
  });
}
