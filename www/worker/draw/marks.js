// What the user points at, in the accent colour, at any zoom.

import { circle, stroke } from "./frame.js";

/** @import { Frame, Pen } from "./frame.js" */

/** @type {(pen: Pen, frame: Frame) => void} */
export function drawPath(pen, { path, camera: { k }, detailed, ringRadius, theme, centre, look }) {
  if (!path || !look.highlights) return;
  const isLoop = path.partner !== path.end;
  const points = [...path.corners, ...(isLoop ? [path.partner] : [])].map(centre);
  const width = detailed ? Math.min(5, 1.5 + k * 0.025) : 2;
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  // A corridor's laps are two cells apart; a full-width line would fuse them into a slab.
  const isDense = points.length > 200 && !detailed;
  pen.globalAlpha = isDense ? Math.min(0.6, k / 3) : 1;
  stroke(pen, theme.accent, isDense ? 1 : width);
  pen.globalAlpha = 1;

  pen.beginPath();
  circle(pen, points[0], width * 1.6);
  pen.fillStyle = theme.accent;
  pen.fill();
  if (isLoop && detailed) return;
  pen.beginPath();
  circle(pen, centre(path.end), detailed ? ringRadius + width / 2 + 1 : 12);
  stroke(pen, theme.accent, width);
}

/** @type {(pen: Pen, frame: Frame) => void} */
export function drawSelection(pen, { look, camera: { k }, theme, corner, showsTrace }) {
  if (!look.highlights) return;
  const side = Math.max(k - 3, 9);
  for (const cell of [look.selected, look.dropTarget]) {
    if (cell === null) continue;
    const [x, y] = corner(cell).map((edge) => edge + (k - side) / 2);
    pen.beginPath();
    pen.roundRect(x, y, side, side, side * 0.07);
    pen.setLineDash(cell === look.selected ? [] : [6, 6]);
    // In Explain the accent already marks the current cell.
    stroke(pen, showsTrace ? theme.text : theme.accent, k < 28 ? 2 : 3);
  }
  pen.setLineDash([]);
}
