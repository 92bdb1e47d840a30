// Zoomed in: balls and marbles, at rest or part of the way through a tick.

import { drawBall } from "./ball.js";
import { circle, stroke } from "./frame.js";

/** @import { Frame, Pen } from "./frame.js" */

/** The part of a tick spent gliding. The rest shows the merge or the collision. */
const GLIDE = 0.72;

/** @param {number} time */
const ease = (time) => time * time * (3 - 2 * time);

/**
 * @param {Pen} pen
 * @param {Frame} frame
 * @param {number} phase From 0, the tick before, to 1, this tick.
 * @param {number} tick
 */
export function drawPieces(pen, frame, phase, tick) {
  const { scene, area, has, centre, eachCell } = frame;
  /** @type {(at: number[], count: number, scale?: number) => void} */
  const piece = (at, count, scale = 1) => {
    const radius = frame.reach * Math.min(0.7, 0.46 + 0.055 * Math.log2(count));
    const label = has.piles ? count : 0;
    if (scale !== 1) return drawBall(pen, frame, at, radius * scale, label);
    frame.stamps.draw(pen, frame, `ball ${label}`, at, (pen) =>
      drawBall(pen, frame, [0, 0], radius, label),
    );
  };
  const now = scene.balls(area);
  if (tick === 0 || (phase === 1 && has.piles)) {
    return eachCell((cell, index) => now[index] && piece(centre(cell), now[index]));
  }

  const before = scene.ballsBefore(area);
  const next = scene.next(area);
  if (phase < GLIDE) {
    const along = ease(phase / GLIDE);
    return eachCell((cell, index) => {
      if (!before[index]) return;
      const [from, to] = [centre(cell), centre(next[index])];
      piece(
        [from[0] + (to[0] - from[0]) * along, from[1] + (to[1] - from[1]) * along],
        before[index],
      );
    });
  }

  const arrivals = new Uint8Array(now.length);
  eachCell((_, index) => {
    const target = before[index] ? frame.indexOf(next[index]) : -1;
    if (target >= 0) arrivals[target]++;
  });
  const settled = (phase - GLIDE) / (1 - GLIDE);
  eachCell((cell, index) => {
    if (now[index]) {
      const swell = arrivals[index] > 1 ? 0.22 * Math.sin(settled * Math.PI) : 0;
      piece(centre(cell), now[index], 1 + swell);
    } else if (arrivals[index]) {
      piece(centre(cell), 1, 1 - settled);
      drawBurst(pen, frame, centre(cell), settled);
    }
  });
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
