// The canvas's wrapper: its size, its focus, and pointing at it.

import { effect } from "@preact/signals-core";
import { pointer } from "d3-selection";
import { board } from "../../app/board.js";
import { byId } from "../../app/dom.js";
import { framing, resize, setDensity, size } from "../../app/look.js";
import { busy } from "../../app/queue.js";
import { editing, hover, select } from "../../app/selection.js";
import { cameraFor, cellAt } from "../../common/camera.js";

/** iOS refuses a larger canvas. */
const LARGEST_CANVAS = 4096;

const stage = byId("stage");
let lastFocused = stage;

export const grid = () => board.value?.reading ?? { rows: 1, cols: 1 };
export const camera = () => cameraFor(framing.value, size.value, grid());

/** @param {Event} event */
export const cellUnder = (event) => cellAt(camera(), grid(), pointer(event, stage));

export function setUpStage() {
  watchSize();
  stage.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLElement) lastFocused = target;
  });
  addEventListener("pointerdown", () => {
    lastFocused = stage;
  });
  stage.addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse") hover(event.buttons ? null : cellUnder(event));
  });
  stage.addEventListener("pointerleave", () => {
    hover(null);
  });
  stage.addEventListener("click", (event) => {
    if (!editing.value) select(cellUnder(event));
  });
  effect(() => {
    stage.setAttribute("aria-busy", String(busy.value));
    stage.classList.toggle("fitted", !framing.value);
  });
  effect(() => stage.style.setProperty("--aspect", String(grid().rows / grid().cols)));
}

/** Hands the keys back to the board, as whichever of its two parts had them last. */
export function focusBoard() {
  lastFocused.focus({ preventScroll: true });
}

/**
 * On a phone the controls are a scroll away from the board, and the error beside them.
 * @param {{ refusal?: object }} [outcome]
 */
export function revealBoard(outcome) {
  (outcome?.refusal ? byId("message") : stage).scrollIntoView({ block: "nearest" });
}

export function measure() {
  const { width, height } = stage.getBoundingClientRect();
  if (width === 0) return;
  resize({ width, height });
  setDensity(Math.min(devicePixelRatio, LARGEST_CANVAS / Math.max(width, height)));
}

function watchSize() {
  new ResizeObserver(measure).observe(stage);
  // Moving the window to another screen changes the density but not the size.
  const watchDensity = () => {
    measure();
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", watchDensity, { once: true });
  };
  watchDensity();
}
