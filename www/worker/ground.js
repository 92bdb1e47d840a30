// Zoomed in: everything that stays still from tick to tick.

import { circle, setFont, stroke } from "./frame.js";
import { drawPath, drawSelection } from "./marks.js";

/** @import { Frame, Pen } from "./frame.js" */

/**
 * @param {Pen} pen
 * @param {Frame} frame
 */
export function drawGround(pen, frame) {
  const { scene, area, view } = frame;
  const colours = scene.colours(area, view.layers);
  const next = scene.next(area);
  drawCells(pen, frame, colours);
  if (view.layers.basins) drawBasinEdges(pen, frame);
  if (view.layers.arrows) drawArrows(pen, frame, next);
  if (view.layers.roots) drawRoots(pen, frame, next);
  drawPath(pen, frame);
  if (frame.numberSize) drawHeights(pen, frame, colours);
  drawSelection(pen, frame);
}

/** @type {(pen: Pen, frame: Frame, colours: Uint32Array) => void} */
export function drawCells(
  pen,
  { camera: { k }, view: { density }, theme, corner, eachCell },
  colours,
) {
  /** @param {number} length */
  const snap = (length) => Math.round(length * density) / density;
  const gap = k < 20 ? 1 / density : snap(Math.min(2, k * 0.03));
  eachCell((cell, index) => {
    const [x, y] = corner(cell);
    const [left, top] = [snap(x + gap / 2), snap(y + gap / 2)];
    const [width, height] = [snap(x + k + gap / 2) - left - gap, snap(y + k + gap / 2) - top - gap];
    pen.fillStyle = theme.cells[colours[index]];
    if (k < 28) return pen.fillRect(left, top, width, height);
    pen.beginPath();
    pen.roundRect(left, top, width, height, k * 0.07);
    pen.fill();
  });
}

/**
 * A wider gap, so that basins can be told apart without their hues.
 * @type {(pen: Pen, frame: Frame) => void}
 */
function drawBasinEdges(pen, { scene, area, camera: { k }, theme, corner, eachCell }) {
  const roots = scene.roots(area);
  const width = area.right - area.left;
  pen.beginPath();
  eachCell((cell, index) => {
    const [x, y] = corner(cell);
    if (index % width > 0 && roots[index - 1] !== roots[index]) {
      pen.moveTo(x, y);
      pen.lineTo(x, y + k);
    }
    if (index >= width && roots[index - width] !== roots[index]) {
      pen.moveTo(x, y);
      pen.lineTo(x + k, y);
    }
  });
  stroke(pen, theme.background, Math.min(7, 1.2 + k * 0.055));
}

/** @type {(pen: Pen, frame: Frame, next: Uint32Array) => void} */
function drawArrows(pen, { reach, theme, centre, eachCell }, next) {
  const barb = Math.max(2, reach * 0.19);
  pen.beginPath();
  eachCell((cell, index) => {
    if (next[index] === cell) return;
    const [x, y] = centre(cell);
    const [toX, toY] = centre(next[index]);
    const length = Math.hypot(toX - x, toY - y);
    const [dx, dy] = [(toX - x) / length, (toY - y) / length];
    const [tipX, tipY] = [x + dx * reach * 0.95, y + dy * reach * 0.95];
    pen.moveTo(x - dx * reach * 0.4, y - dy * reach * 0.4);
    pen.lineTo(tipX, tipY);
    pen.moveTo(tipX - (dx - dy * 0.8) * barb, tipY - (dy + dx * 0.8) * barb);
    pen.lineTo(tipX, tipY);
    pen.lineTo(tipX - (dx + dy * 0.8) * barb, tipY - (dy - dx * 0.8) * barb);
  });
  stroke(pen, theme.arrow, Math.min(2.4, 0.8 + reach * 0.03));
}

/**
 * A root wears a ring, and a loop a frame around its two cells.
 * @type {(pen: Pen, frame: Frame, next: Uint32Array) => void}
 */
function drawRoots(pen, { scene, area, camera: { k }, reach, theme, ...frame }, next) {
  const roots = scene.roots(area);
  const width = Math.min(2.5, 1.3 + k * 0.012);
  pen.beginPath();
  frame.eachCell((cell, index) => {
    if (roots[index] !== cell) return;
    if (next[index] === cell) {
      circle(pen, frame.centre(cell), frame.ringRadius);
      if (k >= 40) circle(pen, frame.centre(cell), reach * 0.84);
    } else {
      const [x, y] = frame.corner(cell);
      const [right, bottom] = frame.corner(next[index]).map((side) => side + k);
      const inset = k * 0.03 + width / 2;
      pen.roundRect(x + inset, y + inset, right - x - 2 * inset, bottom - y - 2 * inset, k * 0.09);
    }
  });
  if (!frame.isMarbles) {
    // A bright floor makes a root stand out among hundreds of dark balls.
    pen.fillStyle = theme.rootFloor;
    pen.fill();
  }
  stroke(pen, theme.text, width);
}

/** @type {(pen: Pen, frame: Frame, colours: Uint32Array) => void} */
export function drawHeights(
  pen,
  { scene, area, camera: { k }, numberSize, theme, ...frame },
  colours,
) {
  const heights = scene.heights(area);
  setFont(pen, numberSize, 500, "left");
  pen.fillStyle = theme.text;
  pen.lineWidth = numberSize * 0.35;
  frame.eachCell((cell, index) => {
    const [left, top] = frame.corner(cell);
    const [x, y] = [left + 1 + k * 0.08, top + 1 + k * 0.05 + numberSize * 0.6];
    if ((frame.path || frame.view.mode === "explain") && k >= 50) {
      // Paths and links pass behind the numbers.
      pen.strokeStyle = theme.cells[colours[index]];
      pen.strokeText(String(heights[index]), x, y);
    }
    pen.fillText(String(heights[index]), x, y);
  });
}
