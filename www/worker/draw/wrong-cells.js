// Check: the cells that an output got wrong, and the basin being replayed.

import { setFont, stroke } from "./frame.js";

/** @import { Frame, Pen } from "./frame.js" */

const MOST_MARKS = { detailed: 10_000, overview: 400 };
const SMALLEST_LABELLED = 40;

/** @type {(pen: Pen, frame: Frame, marking: import("#wasm").Marking) => void} */
export function drawWrongCells(pen, frame, marking) {
  const {
    scene,
    area,
    camera: { k },
    theme,
    detailed,
    corner,
  } = frame;
  if (detailed && frame.path && frame.has.answerPerCell) dimOtherBasins(pen, frame, frame.path.end);
  const wrong = marking.wrongIn(scene, area, detailed ? MOST_MARKS.detailed : MOST_MARKS.overview);

  const side = Math.max(k - 5, 6);
  pen.beginPath();
  for (const { cell } of wrong) {
    const [x, y] = corner(cell).map((edge) => edge + (k - side) / 2);
    pen.roundRect(x, y, side, side, side * 0.06);
  }
  stroke(pen, theme.danger, detailed ? Math.min(3, k / 10) : 1.5);
  if (k < SMALLEST_LABELLED) return;

  const size = Math.min(15, Math.max(10, k * 0.15));
  setFont(pen, size, 700, "center");
  for (const { cell, expected, given } of wrong) {
    const [left, top] = corner(cell);
    const label = `✓${expected} ✗${given}`;
    const width = Math.min(k - 4, pen.measureText(label).width + size * 0.7);
    const [x, y] = [left + k / 2, top + k - 2 - size * 0.65];
    pen.beginPath();
    pen.roundRect(x - width / 2, y - size * 0.65, width, size * 1.3, 4);
    pen.fillStyle = theme.danger;
    pen.fill();
    pen.fillStyle = theme.onBall;
    pen.fillText(label, x, y + size * 0.05, width - 2);
  }
}

/** @type {(pen: Pen, frame: Frame, root: number) => void} */
function dimOtherBasins(pen, { scene, area, camera: { k }, theme, corner, eachCell }, root) {
  const roots = scene.roots(area);
  pen.beginPath();
  eachCell((cell, index) => {
    const [x, y] = corner(cell);
    if (roots[index] !== root) pen.rect(x, y, k, k);
  });
  pen.globalAlpha = 0.85;
  pen.fillStyle = theme.background;
  pen.fill();
  pen.globalAlpha = 1;
}
