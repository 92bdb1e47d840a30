// Zoomed in: everything that stays still from tick to tick.

import { rowAndCol } from "../../common/camera.js";
import { circle, setFont, stroke } from "./frame.js";
import { drawPath, drawSelection } from "./marks.js";
import { drawPixels } from "./overview.js";

/** @import { Frame, Pen } from "./frame.js" */

const SMALLEST_ROUNDED = 28;

/**
 * @param {Pen} pen
 * @param {Frame} frame
 */
export function drawGround(pen, frame) {
  const { scene, area, look } = frame;
  const colours = scene.colours(area, look.layers);
  const [next, roots] = [scene.next(area), scene.roots(area)];
  drawCells(pen, frame, colours);
  if (look.layers.basins) drawBasinEdges(pen, frame, roots);
  if (look.layers.arrows) drawArrows(pen, frame, next);
  if (look.layers.roots) drawRoots(pen, frame, next, roots);
  frame.stamps.finish(pen, frame);
  drawPath(pen, frame);
  if (frame.numberSize) drawHeights(pen, frame, colours);
  drawSelection(pen, frame);
}

/** @type {(pen: Pen, frame: Frame, colours: Uint32Array) => void} */
export function drawCells(pen, frame, colours) {
  const {
    camera: { x, y, k },
    look: { density },
    area,
    theme,
  } = frame;
  /** @param {number} length */
  const snap = (length) => Math.round(length * density) / density;
  if (k < SMALLEST_ROUNDED) {
    // There are thousands of them, so they are one picture with lines ruled over it.
    drawPixels(pen, frame, false);
    pen.fillStyle = theme.background;
    const [left, top, width, height] = [
      x + area.left * k,
      y + area.top * k,
      (area.right - area.left) * k,
      (area.bottom - area.top) * k,
    ];
    for (let col = area.left + 1; col < area.right; col++)
      pen.fillRect(snap(x + col * k), top, 1 / density, height);
    for (let row = area.top + 1; row < area.bottom; row++)
      pen.fillRect(left, snap(y + row * k), width, 1 / density);
    return;
  }
  const gap = snap(Math.min(2, k * 0.03));
  frame.eachCell((cell, index) => {
    const [x, y] = frame.corner(cell).map((edge) => edge + gap / 2);
    pen.fillStyle = theme.cells[colours[index]];
    pen.beginPath();
    pen.roundRect(
      snap(x),
      snap(y),
      snap(x + k) - snap(x) - gap,
      snap(y + k) - snap(y) - gap,
      k * 0.07,
    );
    pen.fill();
  });
}

/**
 * A wider gap, so that basins can be told apart without their hues.
 * @type {(pen: Pen, frame: Frame, roots: Uint32Array) => void}
 */
function drawBasinEdges(pen, { area, camera: { k }, theme, corner, eachCell }, roots) {
  const width = area.right - area.left;
  const gap = Math.round(Math.min(7, 1.2 + k * 0.055));
  pen.fillStyle = theme.background;
  eachCell((cell, index) => {
    const [x, y] = corner(cell).map((edge) => Math.round(edge - gap / 2));
    const length = Math.round(k) + gap;
    if (index % width > 0 && roots[index - 1] !== roots[index]) pen.fillRect(x, y, gap, length);
    if (index >= width && roots[index - width] !== roots[index]) pen.fillRect(x, y, length, gap);
  });
}

/** @type {(pen: Pen, frame: Frame, next: Uint32Array) => void} */
function drawArrows(pen, frame, next) {
  const { reach, theme, grid } = frame;
  const [tail, tip, barb] = [-0.4 * reach, 0.95 * reach, Math.max(2, reach * 0.19)];
  frame.eachCell((cell, index) => {
    if (next[index] === cell) return;
    const [[row, col], [toRow, toCol]] = [rowAndCol(cell, grid), rowAndCol(next[index], grid)];
    const [down, right] = [toRow - row, toCol - col];
    frame.stamps.draw(pen, frame, `arrow ${down} ${right}`, frame.centre(cell), (pen) => {
      pen.rotate(Math.atan2(down, right));
      pen.moveTo(tail, 0);
      pen.lineTo(tip, 0);
      pen.moveTo(tip - barb, -0.8 * barb);
      pen.lineTo(tip, 0);
      pen.lineTo(tip - barb, 0.8 * barb);
      stroke(pen, theme.arrow, Math.min(2.4, 0.8 + reach * 0.03));
    });
  });
}

/**
 * A root wears a ring, and a loop a frame around its two cells.
 * @type {(pen: Pen, frame: Frame, next: Uint32Array, roots: Uint32Array) => void}
 */
function drawRoots(pen, frame, next, roots) {
  const {
    camera: { k },
    reach,
    theme,
  } = frame;
  const width = Math.min(2.5, 1.3 + k * 0.012);
  frame.eachCell((cell, index) => {
    if (roots[index] !== cell) return;
    if (next[index] === cell) {
      return frame.stamps.draw(pen, frame, "root", frame.centre(cell), (pen) => {
        circle(pen, [0, 0], frame.ringRadius);
        if (k >= 40) circle(pen, [0, 0], reach * 0.84);
        // A bright floor makes a root stand out among hundreds of dark balls.
        pen.fillStyle = theme.rootFloor;
        pen.fill();
        stroke(pen, theme.text, width);
      });
    }
    const [x, y] = frame.corner(cell);
    const [right, bottom] = frame.corner(next[index]).map((side) => side + k);
    const inset = k * 0.03 + width / 2;
    pen.beginPath();
    pen.roundRect(x + inset, y + inset, right - x - 2 * inset, bottom - y - 2 * inset, k * 0.09);
    stroke(pen, theme.text, width);
  });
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
    if ((frame.path || frame.showsTrace) && k >= 50) {
      // Paths and links pass behind the numbers.
      pen.strokeStyle = theme.cells[colours[index]];
      pen.strokeText(String(heights[index]), x, y);
    }
    pen.fillText(String(heights[index]), x, y);
  });
}
