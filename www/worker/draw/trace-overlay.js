// Explain: what the program is looking at, and what it holds for each cell.

import { drawBall } from "./ball.js";
import { setFont, stroke } from "./frame.js";
import { addArrow } from "./parent-arrows.js";

/** @import { StepFacts } from "#wasm" */
/** @import { Frame, Pen } from "./frame.js" */

/**
 * Dims all but the cells being compared, and frames the current one.
 * @type {(pen: Pen, frame: Frame, facts: StepFacts) => void}
 */
export function drawAttention(pen, { camera: { k }, look, theme, corner }, { focus, compared }) {
  if (!focus) return;
  const [[current]] = focus;
  if (compared.length > 0) {
    pen.beginPath();
    pen.rect(0, 0, look.size.width, look.size.height);
    for (const cell of [current, ...compared]) {
      const [x, y] = corner(cell);
      pen.rect(x, y, k, k);
    }
    pen.globalAlpha = 0.55;
    pen.fillStyle = theme.background;
    pen.fill("evenodd");
    pen.globalAlpha = 1;
  }
  const side = Math.max(k - 4, 12);
  const [x, y] = corner(current).map((edge) => edge + (k - side) / 2);
  pen.beginPath();
  pen.roundRect(x, y, side, side, side * 0.07);
  stroke(pen, theme.accent, 2.5);
}

/** @type {(pen: Pen, frame: Frame, facts: StepFacts) => void} */
export function drawMovement(pen, frame, { arrow, focus }) {
  if (!focus || focus[0][0] === focus[1][0] || !arrow || arrow === "link") return;
  pen.beginPath();
  addArrow(pen, frame, focus[0][0], focus[1][0]);
  // Dashes mean that nothing has happened yet.
  const isPlan = arrow === "plan";
  pen.setLineDash(isPlan ? [4, 4] : []);
  stroke(pen, frame.theme.accent, isPlan ? 2 : 3);
  pen.setLineDash([]);
}

/**
 * Each cell's number, drawn as its node is in the trees.
 * @type {(pen: Pen, frame: Frame, facts: StepFacts, parents: Uint32Array | undefined) => void}
 */
export function drawLabels(
  pen,
  { label, theme, look, centre, eachCell },
  { state, focus },
  parents,
) {
  const waiting = state.frames
    .filter(({ cells }) => cells.length === 1)
    .map(({ cells }) => cells[0]);
  const { halfWidth, halfHeight, size } = label;
  setFont(pen, size || 1, 500, "center");
  eachCell((cell, index) => {
    const [x, y] = centre(cell);
    const isCurrent = cell === focus?.[0][0];
    const isRoot = look.layers.roots && parents?.[index] === cell;
    pen.beginPath();
    pen.roundRect(x - halfWidth, y - halfHeight, 2 * halfWidth, 2 * halfHeight, halfHeight);
    pen.fillStyle = isCurrent ? theme.accent : theme.label;
    pen.fill();
    if (isRoot) stroke(pen, theme.text, 2);
    else if (waiting.includes(cell)) stroke(pen, theme.accent, 2);
    pen.fillStyle = isCurrent ? theme.onBall : theme.text;
    if (size) pen.fillText(String(cell), x, y + size * 0.05);
  });
}

/**
 * The program's own count of balls or marbles, in each cell's top right corner.
 * @type {(pen: Pen, frame: Frame, counts: Uint32Array) => void}
 */
export function drawCounts(pen, frame, counts) {
  const { k } = frame.camera;
  const radius = Math.max(2, Math.min(16, k * 0.165));
  frame.eachCell((cell, index) => {
    if (counts[index] === 0) return;
    const [x, y] = frame.corner(cell);
    const at = [x + k * 0.94 - radius, y + k * 0.06 + radius];
    drawBall(pen, frame, at, radius, !frame.has.piles && counts[index] === 1 ? 0 : counts[index]);
  });
}
