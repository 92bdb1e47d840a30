// Explain: what the program is looking at, and what it holds for each cell.

import { DIGIT_WIDTH, SMALLEST_TEXT } from "../../common/camera.js";
import { setFont, stroke } from "./frame.js";
import { addArrow, drawNode } from "./nodes.js";

/** @import { StepFacts } from "#wasm" */
/** @import { Frame, Pen } from "./frame.js" */

/**
 * Dims all but the cells being compared, and frames the current one.
 * @type {(pen: Pen, frame: Frame, facts: StepFacts) => void}
 */
export function drawAttention(pen, { camera: { k }, look, theme, corner }, { focus, compared }) {
  if (!focus || !look.highlights) return;
  const [[current]] = focus;
  if (compared.length > 0) {
    pen.beginPath();
    pen.rect(0, 0, look.size.width, look.size.height);
    for (const cell of [current, ...compared]) {
      const [x, y] = corner(cell);
      pen.rect(x, y, k, k);
    }
    pen.globalAlpha = 0.5;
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
  const { node, centre, isBalls, numberSize } = frame;
  // With no nodes, it runs between the heights.
  const clear = {
    size: 0,
    radius: 0.6 * numberSize,
    halfWidth: 0.5 * DIGIT_WIDTH * numberSize * frame.summary.heightLength + 1,
  };
  addArrow(pen, isBalls || !numberSize ? node : clear, centre(focus[0][0]), centre(focus[1][0]));
  // Dashes mean that nothing has happened yet.
  const isPlan = arrow === "plan";
  pen.setLineDash(isPlan ? [3, 6] : []);
  stroke(pen, frame.theme.accent, isPlan ? 2.5 : 3.5);
  pen.setLineDash([]);
}

/** @type {(pen: Pen, frame: Frame, facts: import("./nodes.js").Focus, parents: Uint32Array | undefined) => void} */
export function drawNodes(pen, frame, facts, parents) {
  frame.eachCell((cell, index) =>
    drawNode(pen, frame, facts, {
      cell,
      centre: frame.centre(cell),
      shape: frame.node,
      isRoot: parents?.[index] === cell,
    }),
  );
}

/**
 * The program's own count of balls, near each cell's top right corner, between the arrows' ways.
 * @type {(pen: Pen, frame: Frame, counts: Uint32Array) => void}
 */
export function drawCounts(pen, { camera: { k }, theme, corner, eachCell }, counts) {
  const size = Math.max(SMALLEST_TEXT, Math.min(22, k * 0.13));
  setFont(pen, size, 700, "center");
  eachCell((cell, index) => {
    if (counts[index] === 0) return;
    const label = counts[index] > 1 && k >= 43 ? String(counts[index]) : "";
    const radius = label ? size * 0.66 : Math.max(2, k * 0.075);
    const halfWidth = Math.max(radius, (label.length * size * DIGIT_WIDTH) / 2 + 3);
    const [left, top] = corner(cell);
    const [x, y] = [
      left + Math.min(k * 0.73, k - 2 - halfWidth),
      top + Math.max(k * 0.16, radius + 1),
    ];
    pen.beginPath();
    pen.roundRect(x - halfWidth, y - radius, 2 * halfWidth, 2 * radius, radius);
    pen.fillStyle = theme.ball[1];
    pen.fill();
    pen.fillStyle = theme.onBall;
    pen.fillText(label, x, y + size * 0.06);
  });
}
