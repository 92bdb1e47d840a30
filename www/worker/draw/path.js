// The path of the cell that is pointed at, in the accent colour, at any zoom.

import { withFewerLaps } from "../../common/lines.js";
import { between, circle, stroke } from "./frame.js";

/** @import { Frame, Pen } from "./frame.js" */

const FAR_WIDTH = 2.5;
/** Zoomed out, a straight stretch of this many CSS pixels gets an arrowhead. */
const SHORTEST_WITH_ARROWHEAD = 60;
const ARROWHEAD = 6;

/** @type {(pen: Pen, frame: Frame) => void} */
export function drawPath(pen, frame) {
  const { path, camera, grid, detailed, ringRadius, theme, centre, look } = frame;
  if (!path || !look.highlights) return;
  const isLoop = path.partner !== path.end;
  const points = withFewerLaps(path.corners, grid, camera.k).map(centre);
  if (isLoop) points.push(centre(path.partner));
  const width = detailed ? Math.min(5, 2 + camera.k * 0.025) : FAR_WIDTH;
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  if (!detailed) {
    // No cell has an arrow to show the way, and a rim sets the line off from the streams.
    addArrowheads(pen, points);
    stroke(pen, theme.background, width + 2.5);
  }
  stroke(pen, theme.accent, width);

  pen.beginPath();
  circle(pen, points[0], width * 1.6);
  pen.fillStyle = theme.accent;
  pen.fill();
  if (isLoop && detailed) return;
  pen.beginPath();
  circle(pen, centre(path.end), detailed ? ringRadius + width / 2 + 1 : 12);
  stroke(pen, theme.accent, width);
}

/** @type {(pen: Pen, points: number[][]) => void} */
function addArrowheads(pen, points) {
  for (let index = 1; index < points.length; index++) {
    const from = points[index - 1];
    const to = points[index];
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
    if (length < SHORTEST_WITH_ARROWHEAD) continue;
    const [x, y] = between(from, to, 0.5);
    const right = (ARROWHEAD * (to[0] - from[0])) / length;
    const down = (ARROWHEAD * (to[1] - from[1])) / length;
    pen.moveTo(x - right - down, y - down + right);
    pen.lineTo(x, y);
    pen.lineTo(x - right + down, y - down - right);
  }
}
