// Zoomed out: pixels from Rust, with only the largest roots and piles drawn on top.

import { MOST_MARKED_ROOTS, marksAllRoots } from "../../common/camera.js";
import { drawAxes } from "./axes.js";
import { drawBall } from "./ball.js";
import { drawSelection } from "./marks.js";
import { drawRootMark } from "./nodes.js";

/** @import { TickFacts } from "#wasm" */
/** @import { Frame, Pen } from "./frame.js" */

/** @typedef {{ cell: number, count: number, x: number, y: number, radius: number }} Pile */

/** A block this large holds any board, however far out a link has put the camera. */
const LONGEST_SIDE = 2 ** 24;
const ROOT_RADIUS = 8;
const LABELLED_PILES = 40;
/** A pile is drawn as a ball once it is this many times the average, unless the largest dwarfs it. */
const STANDS_OUT = 12;
const DWARFED = 30;

/**
 * @param {Pen} pen
 * @param {Frame} frame
 * @param {TickFacts} facts
 * @param {() => void} drawStill Draws the streams and the path, which no tick changes.
 */
export function drawOverview(pen, frame, facts, drawStill) {
  const { look, theme, has } = frame;
  drawPixels(pen, frame, true);
  drawStill();
  const piles = look.layers.balls ? choosePiles(frame, facts) : [];
  drawAxes(pen, frame, piles);
  const isMarked = look.layers.roots ? drawRootMarks(pen, frame) : () => false;
  for (const { cell, x, y, radius, count } of piles) {
    if (isMarked(cell)) drawRootMark(pen, theme, [x, y], radius + 6);
    drawBall(pen, frame, [x, y], radius, has.piles ? count : 0);
  }
  drawSelection(pen, frame);
}

/**
 * `hasInk` deepens the colour of the cells that hold balls.
 * @type {(pen: Pen, frame: Frame, hasInk: boolean) => void}
 */
export function drawPixels(
  pen,
  { scene, area, camera: { x, y, k }, look, theme, scratch, detailed, isSpeckled },
  hasInk,
) {
  const layers = hasInk ? look.layers : { ...look.layers, balls: false };
  const pixelsPerCell = k * look.density;
  // Specks of every hue would blend into grey, so they are shown larger, and fewer.
  const leastPixels = isSpeckled && !detailed ? 3 * look.density : 0.8;
  const block =
    2 ** Math.max(0, Math.ceil(Math.log2(Math.min(leastPixels / pixelsPerCell, LONGEST_SIDE))));
  const soft = pixelsPerCell < 3;
  // Blocks are tied to the board, not the screen, so that panning does not make them shimmer.
  const [top, left] = [area.top - (area.top % block), area.left - (area.left % block)];
  if (top >= area.bottom || left >= area.right) return;

  const image = scene.paint(
    { ...area, top, left },
    { block, soft, relief: !detailed },
    layers,
    theme.rgba,
  );
  if (scratch.width !== image.width || scratch.height !== image.height) {
    Object.assign(scratch, { width: image.width, height: image.height });
  }
  scratch.getContext("2d")?.putImageData(image, 0, 0);
  pen.imageSmoothingEnabled = soft && !isSpeckled;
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
    const radius = Math.min(17, 3 + 3.4 * Math.log10(count));
    const isCovered = chosen.some(
      (pile) => Math.hypot(pile.x - x, pile.y - y) < pile.radius + radius,
    );
    if (!isCovered) chosen.push({ cell, count, x, y, radius });
  }
  return chosen;
}

/**
 * Returns a test for whether a cell got one.
 * @type {(pen: Pen, frame: Frame) => (cell: number) => boolean}
 */
function drawRootMarks(pen, frame) {
  const { scene, area, camera, theme, look, centre, stamps, ringRadius } = frame;
  if (marksAllRoots(camera.k)) {
    const roots = scene.roots(area);
    const mark = (/** @type {Pen} */ pen) => drawRootMark(pen, theme, [0, 0], ringRadius);
    frame.eachCell(
      (cell, index) => roots[index] === cell && stamps.draw(pen, frame, "root", centre(cell), mark),
    );
    stamps.finish(pen, frame);
    return (cell) => roots[frame.indexOf(cell)] === cell;
  }
  const marked = scene.rootEntries(0, MOST_MARKED_ROOTS).map(({ cell }) => cell);
  for (const cell of marked) drawRootMark(pen, theme, centre(cell), look.isBare ? 3 : ROOT_RADIUS);
  return (cell) => marked.includes(cell);
}
