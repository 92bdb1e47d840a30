// Zoomed in: balls and marbles, at rest or part of the way through a tick.

import { drawBall } from "./ball.js";
import { between, circle, ease, stroke } from "./frame.js";

/** @import { Frame, Pen } from "./frame.js" */

/** @typedef {{ from: number[], to: number[], swerve: number }} Move Half way, it is `swerve` to its right. */

/** The part of a tick spent gliding. The rest shows the swelling or the collision. */
const GLIDE = 0.72;
const SMALLEST_WITH_TRAIL = 20;
/** Of the way from one cell to the next. */
const TRAIL = 0.62;
/** Two marbles that swap cells each keep to their right, by this share of a piece's reach. */
const SWERVE = 0.62;
/** A trail that bends is drawn in this many straight parts. */
const BENT_TRAIL_PARTS = 8;

/**
 * @param {Pen} pen
 * @param {Frame} frame
 * @param {number} phase From 0, the tick before, to 1, this tick.
 * @param {number} tick
 */
export function drawPieces(pen, frame, phase, tick) {
  const { scene, area, has, grid, reach, centre, eachCell } = frame;
  const fullest = Math.log(Math.max(16, Math.min(4096, (grid.rows * grid.cols) / 2)));
  /** @param {number} count */
  const radiusOf = (count) =>
    count && reach * (has.piles ? 0.37 + 0.4 * Math.min(1, Math.log(count) / fullest) : 0.5);
  /** @type {(at: number[], count: number, radius?: number) => void} */
  const piece = (at, count, exact = radiusOf(count)) => {
    const radius = Math.min(Math.round(2 * exact) / 2, frame.ringRadius);
    const label = radius < 5 ? 1 : count;
    if (radius > 0.5)
      frame.stamps.draw(pen, frame, `ball ${label} ${radius}`, at, (pen) =>
        drawBall(pen, frame, [0, 0], radius, label),
      );
  };
  const now = scene.balls(area);
  const hasTrails = frame.camera.k >= SMALLEST_WITH_TRAIL;
  if (tick === 0 || (phase === 1 && has.piles && !hasTrails)) {
    return eachCell((cell, index) => now[index] && piece(centre(cell), now[index]));
  }

  const [before, next] = [scene.ballsBefore(area), scene.next(area)];
  const arrivals = new Uint8Array(now.length);
  eachCell((_, index) => {
    const target = before[index] ? frame.indexOf(next[index]) : -1;
    if (target >= 0) arrivals[target]++;
  });
  const along = ease(phase / GLIDE);
  /** @type {(cell: number, index: number) => Move} */
  const moveOf = (cell, index) => {
    const target = frame.indexOf(next[index]);
    const swaps = target >= 0 && target !== index && before[target] > 0 && next[target] === cell;
    return { from: centre(cell), to: centre(next[index]), swerve: swaps ? SWERVE * reach : 0 };
  };
  if (hasTrails) {
    pen.beginPath();
    eachCell((cell, index) => {
      if (before[index] && next[index] !== cell) addTrail(pen, frame, moveOf(cell, index), along);
    });
    pen.globalAlpha = 0.22;
    pen.fillStyle = frame.theme.text;
    pen.fill();
    pen.globalAlpha = 1;
  }

  if (phase < GLIDE) {
    // Balls that meet flow into one pile as they near it, so they never lie on top of each other.
    const merged = ease((along - 0.4) / 0.5);
    return eachCell((cell, index) => {
      const stays = next[index] === cell ? before[index] : 0;
      if (arrivals[index] > 1) {
        const [from, to] = [radiusOf(stays), radiusOf(now[index] || 1)];
        piece(centre(cell), merged === 1 ? now[index] : stays, from + (to - from) * merged);
      }
      const joins = arrivals[frame.indexOf(next[index])] > 1;
      if (!before[index] || (stays && joins)) return;
      const at = placeOn(moveOf(cell, index), along);
      piece(at, before[index], radiusOf(before[index]) * (joins ? 1 - merged : 1));
    });
  }

  const settled = (phase - GLIDE) / (1 - GLIDE);
  eachCell((cell, index) => {
    if (now[index]) {
      const swell = arrivals[index] > 1 ? 0.18 * Math.sin(settled * Math.PI) : 0;
      piece(centre(cell), now[index], radiusOf(now[index]) * (1 + swell));
    } else if (arrivals[index]) {
      piece(centre(cell), 1, radiusOf(1) * (1 - settled));
      drawBurst(pen, frame, centre(cell), settled);
    }
  });
}

/**
 * @param {Move} move
 * @param {number} along From 0, its start, to 1, its end.
 * @param {number} [aside] How much further to its right the place is.
 */
function placeOn({ from, to, swerve }, along, aside = 0) {
  const [x, y] = between(from, to, along);
  const offset = aside + swerve * Math.sin(along * Math.PI);
  if (offset === 0) return [x, y];
  const across = to[0] - from[0];
  const down = to[1] - from[1];
  const scale = offset / Math.hypot(across, down);
  return [x - down * scale, y + across * scale];
}

/**
 * Adds a trail to the path. It widens from a point up to the piece.
 * @type {(pen: Pen, frame: Frame, move: Move, along: number) => void}
 */
function addTrail(pen, { reach }, move, along) {
  const tail = Math.max(0, along - TRAIL);
  const parts = move.swerve ? BENT_TRAIL_PARTS : 1;
  /** @type {(part: number, side: 1 | -1) => void} */
  const addEdge = (part, side) => {
    const share = part / parts;
    const [x, y] = placeOn(move, tail + (along - tail) * share, side * 0.34 * reach * share);
    pen.lineTo(x, y);
  };
  const [tailX, tailY] = placeOn(move, tail);
  pen.moveTo(tailX, tailY);
  for (let part = 1; part <= parts; part++) addEdge(part, 1);
  for (let part = parts; part >= 1; part--) addEdge(part, -1);
}

/**
 * Rays that fly out as colliding marbles shrink, and stay to mark the spot for this tick.
 * @type {(pen: Pen, frame: Frame, centre: number[], time: number) => void}
 */
function drawBurst(pen, { reach, theme }, [x, y], time) {
  const [inner, outer] = [0.3, 0.72].map((share) => reach * share * (0.4 + 0.6 * time));
  pen.beginPath();
  for (let ray = 0.5; ray < 8; ray++) {
    const [dx, dy] = [Math.cos((ray * Math.PI) / 4), Math.sin((ray * Math.PI) / 4)];
    pen.moveTo(x + dx * inner, y + dy * inner);
    pen.lineTo(x + dx * outer, y + dy * outer);
  }
  circle(pen, [x, y], reach * 0.03);
  stroke(pen, theme.accent, Math.max(1.2, reach * 0.09));
}
