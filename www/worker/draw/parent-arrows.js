// Explain: the parent links on the board.

import catalogue from "#catalogue";
import { rowAndCol } from "../../common/camera.js";
import { between, stroke } from "./frame.js";
import { addArrow, rootRim } from "./nodes.js";

/** @import { StepFacts } from "#wasm" */
/** @import { Frame, Pen } from "./frame.js" */

/**
 * @param {Pen} pen
 * @param {Frame} frame
 * @param {StepFacts} facts
 * @param {Uint32Array} parents
 * @param {number} along How far the step's change has come.
 */
export function drawLinks(pen, frame, { arrow, focus, ghosts }, parents, along) {
  const { theme, grid, centre, node, camera, look } = frame;
  const width = Math.min(2.2, 0.8 + camera.k * 0.014);
  const active = arrow === "link" && look.highlights ? focus?.[0][0] : undefined;

  // Straight to a neighbour, and bowed to any other cell. Its tip may be swinging over from `old`.
  /** @type {(cell: number, target: number, old?: number) => void} */
  const add = (cell, target, old = target) => {
    const [from, to] = [centre(cell), between(centre(old), centre(target), along)];
    /** @param {number} end */
    const bowTo = (end) =>
      touches(cell, end, grid)
        ? 0
        : Math.min(0.3 * Math.hypot(to[0] - from[0], to[1] - from[1]), 1.5 * camera.k);
    const gap = parents[frame.indexOf(target)] === target ? rootRim(node) : 0;
    addArrow(pen, node, from, to, { bow: bowTo(old) + (bowTo(target) - bowTo(old)) * along, gap });
  };

  // A link that compression has stretched fades to a stub that only points the way, or together
  // they would bury the board.
  for (const isStretched of [true, false]) {
    pen.beginPath();
    frame.eachCell((cell, index) => {
      const parent = parents[index];
      if (parent === cell || cell === active || touches(cell, parent, grid) === isStretched) return;
      if (!isStretched) return add(cell, parent);
      const [from, to] = [centre(cell), centre(parent)];
      const reach =
        (0.46 * camera.k + node.halfWidth) / Math.hypot(to[0] - from[0], to[1] - from[1]);
      addArrow(pen, node, from, between(from, to, reach));
    });
    pen.globalAlpha = isStretched ? 0.42 : 0.85;
    stroke(pen, theme.text, width);
  }

  for (const [cell, old, age] of ghosts) {
    const [parent, fade] = [parents[frame.indexOf(cell)], 1 - (age + along) / catalogue.ghostSteps];
    if (cell !== active && parent !== undefined) {
      pen.globalAlpha = Math.max(0, fade);
      pen.beginPath();
      add(cell, parent);
      stroke(pen, theme.text, width);
    }
    pen.globalAlpha = Math.max(0, 0.7 * fade);
    pen.setLineDash([2, 6]);
    pen.beginPath();
    add(cell, old);
    stroke(pen, theme.accent, width * 1.3);
    pen.setLineDash([]);
  }
  pen.globalAlpha = 1;

  if (active === undefined || !focus || active === focus[1][0]) return;
  pen.beginPath();
  add(active, focus[1][0], ghosts.find(([, , age]) => age === 0)?.[1]);
  stroke(pen, theme.accent, width * 1.8);
}

/** @type {(one: number, other: number, grid: import("../../common/camera.js").Grid) => boolean} */
function touches(one, other, grid) {
  const [[row, col], [otherRow, otherCol]] = [rowAndCol(one, grid), rowAndCol(other, grid)];
  return Math.abs(row - otherRow) <= 1 && Math.abs(col - otherCol) <= 1;
}
