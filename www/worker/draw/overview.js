// Zoomed out: pixels from Rust, with only the largest roots and piles drawn on top.

import { MOST_MARKED_ROOTS, marksAllRoots } from "../../common/camera.js";
import { drawAxes } from "./axes.js";
import { drawBall } from "./ball.js";
import { drawSelection } from "./marks.js";
import { drawRootMark } from "./nodes.js";

/** @import { TickFacts } from "#wasm" */
/** @import { Frame, Pen } from "./frame.js" */

/** @typedef {{ cell: number, count: number, x: number, y: number, radius: number }} Pile */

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
  frame.pixels.draw(pen, frame, facts.tick);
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
