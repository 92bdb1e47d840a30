// Explain, for Marbles: the program's two boards of marbles, each as large as the heights.

import { MARGIN, SMALLEST_TEXT } from "../../common/camera.js";
import { drawAxes } from "./axes.js";
import { drawBall } from "./ball.js";
import { between, setFont, stroke } from "./frame.js";
import { drawSelection } from "./marks.js";

/** @import { ArrayPart, StepFacts } from "#wasm" */
/** @import { Frame, Pen } from "./frame.js" */

/** @type {(pen: Pen, frame: Frame, title: string) => void} */
export function drawTitle(pen, { camera: { x, y, k }, grid, look: { size }, theme }, title) {
  const top = Math.min(y + grid.rows * k, size.height - MARGIN);
  pen.fillStyle = theme.background;
  pen.fillRect(0, top, size.width, size.height - top);
  setFont(pen, Math.max(SMALLEST_TEXT, Math.min(18, size.width / 19)), 500, "center");
  pen.fillStyle = theme.text;
  const half = Math.min(size.width, pen.measureText(title).width) / 2;
  const middle = (Math.max(0, x) + Math.min(size.width, x + grid.cols * k)) / 2;
  pen.fillText(
    title,
    Math.max(half, Math.min(middle, size.width - half)),
    top + MARGIN / 2 - 1,
    size.width - 6,
  );
}

/**
 * @param {Pen} pen
 * @param {Frame} frame
 * @param {StepFacts} facts
 * @param {(role: ArrayPart["role"]) => Uint32Array} valuesOf
 * @param {number} along
 * @param {string} owner The strategy, if there are two.
 * @returns {import("../trace-picture.js").Spot[]}
 */
export function drawGrids(pen, frame, facts, valuesOf, along, owner) {
  const {
    camera: { k },
    look,
    theme,
    corner,
    centre,
    eachCell,
  } = frame;
  const arrays = facts.excerpt.arrays.toSorted(
    (one, other) => Number(other.role === "oldCounts") - Number(one.role === "oldCounts"),
  );
  const pitch = look.panes.grids.width / arrays.length;
  const [from, to] = (facts.focus ?? []).map(([cell]) => cell);
  // A marble leaves the board that the program scans, and lands on the last one.
  const [read, written] = [arrays.findIndex(({ role }) => role === "counts"), arrays.length - 1];
  const isMoving = facts.arrow === "move" && along < 1;
  const isSwapping = facts.state.event.kind === "swap" && along < 1;
  const radius = k * 0.3;
  /** @type {(cell: number, grid: number) => number[]} */
  const centreIn = (cell, grid) => [centre(cell)[0] + grid * pitch, centre(cell)[1]];
  /** @type {import("../trace-picture.js").Spot[]} */
  const spots = [];

  for (const [grid, { name, role }] of arrays.entries()) {
    pen.save();
    pen.translate(grid * pitch, 0);
    pen.beginPath();
    pen.rect(0, 0, pitch, look.size.height);
    pen.clip();
    if (frame.detailed) {
      const values = valuesOf(role);
      const framed =
        facts.arrow === "move" && grid === written
          ? to
          : grid === (facts.state.event.kind === "collide" ? written : read)
            ? from
            : undefined;
      eachCell((cell, index) => {
        const [x, y] = corner(cell);
        const isFramed = look.highlights && cell === framed;
        pen.beginPath();
        pen.roundRect(x + 1.5, y + 1.5, k - 3, k - 3, k * 0.07);
        pen.fillStyle = isFramed ? theme.wash : theme.label;
        pen.fill();
        stroke(pen, isFramed ? theme.accent : theme.line, isFramed ? 2.5 : 1);
        const count = values[index] - Number(isMoving && grid === written && cell === to);
        if (count > 0 && !isSwapping && look.layers.balls) {
          drawBall(pen, frame, centre(cell), count > 1 ? k * 0.42 : radius, count);
        }
        spots.push({ cell, x: x + k / 2 + grid * pitch, y: y + k / 2, across: k / 2, down: k / 2 });
      });
    }
    drawSelection(pen, frame);
    drawAxes(pen, frame);
    drawTitle(
      pen,
      frame,
      owner && name ? owner + name : Reflect.get(look.words, role).replace("#", name),
    );
    pen.restore();
  }

  if (isMoving)
    drawBall(pen, frame, between(centreIn(from, read), centreIn(to, written), along), radius, 1);
  if (isSwapping && frame.detailed) {
    const values = valuesOf("counts");
    eachCell(
      (cell, index) =>
        values[index] &&
        drawBall(
          pen,
          frame,
          between(centreIn(cell, written), centreIn(cell, read), along),
          radius,
          1,
        ),
    );
  }
  return spots;
}
