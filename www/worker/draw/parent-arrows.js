// Explain: the parent links on the board.

import catalogue from "#catalogue";
import { rowAndCol } from "../../common/camera.js";
import { stroke } from "./frame.js";

/** @import { StepFacts } from "#wasm" */
/** @import { Frame, Pen } from "./frame.js" */

/**
 * @param {Pen} pen
 * @param {Frame} frame
 * @param {StepFacts} facts
 * @param {Uint32Array} parents
 * @param {number} phase
 */
export function drawLinks(pen, frame, { arrow, focus, ghosts }, parents, phase) {
  const { theme, grid } = frame;
  const width = Math.min(2, 0.6 + frame.camera.k * 0.016);
  const active = arrow === "link" ? focus : undefined;

  // Links that compression has stretched are faint, or they would bury the board.
  for (const isStretched of [true, false]) {
    pen.beginPath();
    frame.eachCell((cell, index) => {
      const parent = parents[index];
      if (parent === cell || cell === active?.[0][0]) return;
      if (touches(cell, parent, grid) !== isStretched) addArrow(pen, frame, cell, parent);
    });
    pen.globalAlpha = isStretched ? 0.28 : 0.8;
    stroke(pen, theme.text, width);
  }

  pen.setLineDash([3, 5]);
  for (const [cell, old, age] of ghosts) {
    pen.globalAlpha = 1 - (age + phase) / (catalogue.ghostSteps + 1);
    pen.beginPath();
    addArrow(pen, frame, cell, old);
    stroke(pen, theme.accent, width * 1.3);
  }
  pen.setLineDash([]);
  pen.globalAlpha = 1;

  if (!active || active[0][0] === active[1][0]) return;
  const [[cell], [parent]] = active;
  pen.beginPath();
  const old = ghosts.find(([, , age]) => age === 0)?.[1];
  addArrow(pen, frame, cell, parent, old, old === undefined ? 1 : phase);
  stroke(pen, theme.accent, width * 2);
}

/** @type {(one: number, other: number, grid: import("../../common/camera.js").Grid) => boolean} */
function touches(one, other, grid) {
  const [[row, col], [otherRow, otherCol]] = [rowAndCol(one, grid), rowAndCol(other, grid)];
  return Math.abs(row - otherRow) <= 1 && Math.abs(col - otherCol) <= 1;
}

/**
 * Adds an arrow between two cells' labels to the path: straight to a neighbour, and bowed to any
 * other cell so that it clears the labels between. While `phase` is below 1, its tip is still
 * swinging over from `old`.
 * @param {Pen} pen
 * @param {Frame} frame
 * @param {number} cell
 * @param {number} target
 */
export function addArrow(
  pen,
  { centre, label, grid, camera: { k } },
  cell,
  target,
  old = target,
  phase = 1,
) {
  const eased = phase * (2 - phase);
  const [x, y] = centre(cell);
  const [toX, toY] = centre(target).map(
    (end, axis) => end + (centre(old)[axis] - end) * (1 - eased),
  );
  const length = Math.hypot(toX - x, toY - y) || 1;
  const bow = touches(cell, target, grid) ? 0 : (eased * Math.min(0.3 * length, 1.5 * k)) / length;
  const [bendX, bendY] = [(x + toX) / 2 + (toY - y) * bow, (y + toY) / 2 - (toX - x) * bow];

  // The point just outside the label at `fromX, fromY`, and the direction from there to the bend.
  /** @type {(fromX: number, fromY: number) => number[]} */
  const rim = (fromX, fromY) => {
    const distance = Math.hypot(bendX - fromX, bendY - fromY) || 1;
    const [dx, dy] = [(bendX - fromX) / distance, (bendY - fromY) / distance];
    const radius = 2 + 1 / Math.hypot(dx / label.halfWidth, dy / label.halfHeight);
    return [fromX + dx * radius, fromY + dy * radius, dx, dy];
  };
  const [startX, startY] = rim(x, y);
  const [tipX, tipY, dx, dy] = rim(toX, toY);
  const barb = Math.min(7, k * 0.11);
  pen.moveTo(startX, startY);
  pen.quadraticCurveTo(bendX, bendY, tipX, tipY);
  pen.moveTo(tipX + (dx - dy * 0.6) * barb, tipY + (dy + dx * 0.6) * barb);
  pen.lineTo(tipX, tipY);
  pen.lineTo(tipX + (dx + dy * 0.6) * barb, tipY + (dy - dx * 0.6) * barb);
}
