// Explain: the parent links on the board.

import catalogue from "#catalogue";
import { rowAndCol } from "../../common/camera.js";
import { between, stroke } from "./frame.js";
import { addArrow, rootRim } from "./nodes.js";

/** @import { Frame, Pen } from "./frame.js" */

const MOST_WITH_WHOLE_LINKS = 16;

/**
 * @param {Pen} pen
 * @param {Frame} frame
 * @param {import("./nodes.js").Focus} facts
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
    const bowTo = (end) => (touches(cell, end, grid) ? 0 : camera.k * clearestBow(cell, end, grid));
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
      if (!isStretched || grid.rows * grid.cols <= MOST_WITH_WHOLE_LINKS) return add(cell, parent);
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

/** How far a link's bend may stand off its straight line, in cells. */
const BOWS = [0, 0.4, -0.4, 0.8, -0.8, 1.2, -1.2];
/** What a cell holds, as [right, down, radius] from its node: the node, and the height. */
const NUMBERS = [
  [0, 0, 0.22],
  [-0.2, -0.42, 0.14],
];
const SAMPLES = 32;

/**
 * The bend that keeps a long link furthest from the numbers on its way.
 * @type {(cell: number, target: number, grid: import("../../common/camera.js").Grid) => number}
 */
function clearestBow(cell, target, grid) {
  const [[row, col], [toRow, toCol]] = [rowAndCol(cell, grid), rowAndCol(target, grid)];
  const [across, down] = [toCol - col, toRow - row];
  const length = Math.hypot(across, down);
  const clearances = BOWS.map((bow) => {
    let least = Infinity;
    for (let along = 0.35 / length; along < 1 - 0.35 / length; along += 1 / SAMPLES) {
      const off = (2 * along * (1 - along) * bow) / length;
      const point = [along * across + off * down, along * down - off * across];
      for (const [right, below, radius] of NUMBERS) {
        const [x, y] = [point[0] - right, point[1] - below];
        least = Math.min(least, Math.hypot(x - Math.round(x), y - Math.round(y)) - radius);
      }
    }
    return least;
  });
  return BOWS[clearances.indexOf(Math.max(...clearances))];
}
