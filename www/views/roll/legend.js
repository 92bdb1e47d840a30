// What the marks on the board mean at this zoom, and the way to the longest path.

import { computed, effect } from "@preact/signals-core";
import { board, grid } from "../../app/board.js";
import { camera, frame } from "../../app/look.js";
import { select, selected } from "../../app/selection.js";
import { byId, onClick } from "../../basics/dom.js";
import { isDetailed, MOST_MARKED_ROOTS, marksAllRoots } from "../../common/camera.js";
import { t } from "../../locales/index.js";

/** On a board this small, every path can be followed by eye. */
const FEW_CELLS = 64;

export function setUpLegend() {
  const isFar = computed(() => !isDetailed(camera.value.k, grid.value));
  const marksAll = computed(() => marksAllRoots(camera.value.k));
  effect(() => {
    const count = board.value?.rootCount ?? 0;
    const some = !marksAll.value && count > MOST_MARKED_ROOTS ? ".some" : "";
    byId("legend").classList.toggle("zoomed-out", isFar.value);
    for (const mark of /** @type {const} */ (["root", "loop"])) {
      byId(`legend-${mark}`).textContent = t(`legend.${mark}${some}`, {
        marked: MOST_MARKED_ROOTS,
        count,
      });
    }
  });

  const isShown = computed(() => selected.value === board.value?.deepestCell);
  onClick("longest", () => {
    if (!isShown.value) frame(null);
    select(isShown.value ? null : (board.value?.deepestCell ?? null));
  });
  effect(() => {
    byId("longest").hidden = grid.value.rows * grid.value.cols <= FEW_CELLS;
    byId("longest").setAttribute("aria-pressed", String(isShown.value));
  });
}
