// Zoomed in: everything that stays still from tick to tick.

import { SMALLEST_WITH_ARROW } from "../../common/camera.js";
import { setFont, stroke } from "./frame.js";
import { drawSelection } from "./marks.js";
import { drawRootMark } from "./nodes.js";
import { drawPath } from "./path.js";

/** @import { Frame, Pen } from "./frame.js" */

const SMALLEST_ROUNDED = 28;
const ARROWS = Array.from({ length: 9 }, (_, way) => `arrow ${way}`);

/**
 * @param {Pen} pen
 * @param {Frame} frame
 * @param {boolean} [hasMore] More stamps follow on this pen, and one sheet may do for all.
 */
export function drawGround(pen, frame, hasMore = false) {
  const { scene, area, look } = frame;
  const colours = scene.colours(area, look.layers);
  const [next, roots] = [scene.next(area), scene.roots(area)];
  drawCells(pen, frame, colours);
  if (look.layers.basins) drawBasinEdges(pen, frame, roots);
  if (look.layers.arrows && frame.camera.k >= SMALLEST_WITH_ARROW) drawArrows(pen, frame, next);
  if (look.layers.roots) drawRoots(pen, frame, next, roots);
  if (!hasMore || frame.path || look.selected !== null) frame.stamps.finish(pen, frame);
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
    frame.pixels.draw(pen, frame);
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
  const gap = Math.round(Math.min(7, 1 + k * 0.045));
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
  const [tail, tip, barb] = [-0.25 * reach, 0.95 * reach, Math.max(2, reach * 0.19)];
  frame.eachCell((cell, index) => {
    if (next[index] === cell) return;
    const down = Math.floor(next[index] / grid.cols) - Math.floor(cell / grid.cols);
    const right = next[index] - cell - down * grid.cols;
    frame.stamps.draw(pen, frame, ARROWS[3 * down + right + 4], frame.centre(cell), (pen) => {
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
 * A root wears its mark, and a loop a frame of the same colours around its two cells.
 * @type {(pen: Pen, frame: Frame, next: Uint32Array, roots: Uint32Array) => void}
 */
function drawRoots(pen, frame, next, roots) {
  const { theme, ringRadius, loopWidth } = frame;
  const { k } = frame.camera;
  frame.eachCell((cell, index) => {
    if (roots[index] !== cell) return;
    if (next[index] === cell) {
      return frame.stamps.draw(pen, frame, "root", frame.centre(cell), (pen) =>
        drawRootMark(pen, theme, [0, 0], ringRadius),
      );
    }
    const [x, y] = frame.corner(cell).map((edge) => edge + loopWidth / 2);
    const [right, bottom] = frame.corner(next[index]).map((edge) => edge + k - loopWidth / 2);
    pen.beginPath();
    pen.roundRect(x, y, right - x, bottom - y, k * 0.07);
    stroke(pen, theme.rootRing, loopWidth);
    stroke(pen, theme.root, loopWidth * 0.62);
  });
}

/** @type {(pen: Pen, frame: Frame, colours: Uint32Array) => void} */
export function drawHeights(pen, frame, colours) {
  const {
    scene,
    area,
    camera: { k },
    numberSize,
    heightMargin,
    theme,
    showsTrace,
    isBalls,
  } = frame;
  const heights = scene.heights(area);
  setFont(pen, numberSize, 500, "left");
  const digit = pen.measureText("0").width;
  const drop = Math.max(heightMargin + numberSize * 0.5, 1 + k * 0.035 + numberSize * 0.6);
  frame.eachCell((cell, index) => {
    const [[left, top], text] = [frame.corner(cell), String(heights[index])];
    const width = digit * text.length;
    // In Explain it lies between the ways of the arrows that go up and to the top left.
    const inset = showsTrace
      ? Math.max(3, k * 0.31 - width / 2)
      : Math.max(heightMargin + 1, 1 + k * 0.08);
    const isAlone = showsTrace && !isBalls;
    const x = left + (isAlone ? (k - width) / 2 : Math.min(inset, (k - width) / 2));
    const y = top + (isAlone ? k / 2 + 1 : drop);
    if (frame.path || showsTrace) {
      // A line that must pass here passes behind.
      pen.fillStyle = theme.cells[colours[index]];
      pen.fillRect(x - 1, y - numberSize * 0.5, width + 2, numberSize * 0.92);
    }
    pen.fillStyle = theme.text;
    pen.fillText(text, x, y);
  });
}
