// Zoomed out: pixels from Rust, with only the largest roots and piles drawn on top.

import { drawAxes } from "./axes.js";
import { drawBall } from "./ball.js";
import { circle, stroke } from "./frame.js";
import { drawPath, drawSelection } from "./marks.js";

/** @import { TickFacts } from "#wasm" */
/** @import { Frame, Pen } from "./frame.js" */

/** @typedef {{ cell: number, count: number, x: number, y: number, radius: number }} Pile */

/** A block this large holds any board, however far out a link has put the camera. */
const LONGEST_SIDE = 2 ** 24;
const RINGED_ROOTS = 40;
const RING = 7;
const LABELLED_PILES = 40;
/** A pile is drawn as a ball once it is this many times the average, unless the largest dwarfs it. */
const STANDS_OUT = 12;
const DWARFED = 30;

/** @type {(pen: Pen, frame: Frame, facts: TickFacts) => void} */
export function drawOverview(pen, frame, facts) {
  drawPixels(pen, frame, true);
  drawPath(pen, frame);
  const piles = frame.look.layers.balls ? choosePiles(frame, facts) : [];
  drawAxes(pen, frame, piles);
  for (const { x, y, radius, count } of piles) {
    drawBall(pen, frame, [x, y], radius, frame.has.piles ? count : 0);
  }
  if (frame.look.layers.roots) drawRings(pen, frame, piles);
  drawSelection(pen, frame);
}

/**
 * `hasInk` darkens the cells that hold balls or roots.
 * @type {(pen: Pen, frame: Frame, hasInk: boolean) => void}
 */
export function drawPixels(
  pen,
  { scene, area, camera: { x, y, k }, look, theme, scratch },
  hasInk,
) {
  const layers = hasInk ? look.layers : { ...look.layers, balls: false, roots: false };
  const pixelsPerCell = k * look.density;
  const block = 2 ** Math.max(0, Math.ceil(Math.log2(Math.min(1 / pixelsPerCell, LONGEST_SIDE))));
  const soft = pixelsPerCell < 3;
  // Blocks are tied to the board, not the screen, so that panning does not make them shimmer.
  const [top, left] = [area.top - (area.top % block), area.left - (area.left % block)];
  if (top >= area.bottom || left >= area.right) return;

  const image = scene.paint({ ...area, top, left }, { block, soft }, layers, theme.rgba);
  if (scratch.width !== image.width || scratch.height !== image.height) {
    Object.assign(scratch, { width: image.width, height: image.height });
  }
  scratch.getContext("2d")?.putImageData(image, 0, 0);
  pen.imageSmoothingEnabled = soft;
  // A board one cell thin must not disappear.
  const [width, height] = [area.right - left, area.bottom - top].map((side) =>
    Math.max(2, side * k),
  );
  pen.drawImage(scratch, x + left * k, y + top * k, width, height);
}

/** @type {(frame: Frame, facts: TickFacts) => Pile[]} */
function choosePiles(frame, { piles, left, occupied }) {
  const isEveryPile = occupied === piles.length;
  const least = Math.max((STANDS_OUT * left) / occupied, (piles[0]?.[1] ?? 0) / DWARFED);
  /** @type {Pile[]} */
  const chosen = [];
  for (const [cell, count] of piles) {
    const standsOut = count >= least && chosen.length < LABELLED_PILES;
    if (frame.indexOf(cell) < 0 || !(isEveryPile || standsOut)) continue;
    const [x, y] = frame.centre(cell);
    const radius = Math.min(19, 3 + 3.6 * Math.log10(count));
    const isCovered = chosen.some(
      (pile) => Math.hypot(pile.x - x, pile.y - y) < pile.radius + radius,
    );
    if (!isCovered) chosen.push({ cell, count, x, y, radius });
  }
  return chosen;
}

/** @type {(pen: Pen, frame: Frame, piles: Pile[]) => void} */
function drawRings(pen, { scene, theme, centre }, piles) {
  pen.beginPath();
  for (const { cell } of scene.rootEntries(0, RINGED_ROOTS)) {
    const pile = piles.find((pile) => pile.cell === cell);
    circle(pen, centre(cell), Math.max(RING, (pile?.radius ?? 0) + 3.5));
  }
  stroke(pen, theme.background, 4);
  stroke(pen, theme.text, 1.8);
}
