// Check: the cells that an output got wrong, and the basin being replayed.

import { MarkedOutput } from "#wasm";
import { rowAndCol } from "../../common/camera.js";
import { setFont, stroke } from "../../worker/draw/frame.js";

/** @import { Frame, Pen } from "../../worker/draw/frame.js" */

const MOST_MARKS = { detailed: 10_000, overview: 400 };
const SMALLEST_LABELLED = 40;

/** An overlay of Roll's picture. */
export class WrongCells {
  #scene;
  #marked;

  /**
   * @param {import("#wasm").Scene} scene
   * @param {string | ArrayBuffer[]} output
   */
  constructor(scene, output) {
    this.#scene = scene;
    this.#marked = new MarkedOutput(scene, output);
  }

  free() {
    this.#marked.free();
  }

  facts() {
    return this.#marked.facts();
  }

  /**
   * @param {number} cell
   * @param {import("../../common/camera.js").Grid} grid
   */
  at(cell, grid) {
    const [top, left] = rowAndCol(cell, grid);
    const area = { top, left, bottom: top + 1, right: left + 1 };
    return this.#marked.wrongIn(this.#scene, area, 1).at(0);
  }

  /** @type {(pen: Pen, frame: Frame) => void} */
  draw(pen, frame) {
    drawWrongCells(pen, frame, this.#marked);
  }
}

/** @type {(pen: Pen, frame: Frame, marking: MarkedOutput) => void} */
function drawWrongCells(pen, frame, marking) {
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
