// A program's wrong move and the right one, on one board.

import { DIGIT_WIDTH, SMALLEST_TEXT } from "../../common/camera.js";
import { drawAxes } from "../../worker/draw/axes.js";
import { drawBadge } from "../../worker/draw/badge.js";
import { drawBall } from "../../worker/draw/ball.js";
import { setFont, stroke } from "../../worker/draw/frame.js";

/** @import { Arrows } from "#wasm" */
/** @import { Frame, Pen } from "../../worker/draw/frame.js" */

/**
 * @typedef {Record<"mustGo" | "mustStay" | "yours" | "stayed" | "looksHere", string> & { tried: string[][] }} Labels
 * `tried` has a long and a short label for each place in the order.
 */

/** @type {(pen: Pen, frame: Frame, move: Arrows, labels: Labels) => void} */
export function drawWrongMove(pen, frame, move, labels) {
  const { from, to, right, around } = move;
  const { theme } = frame;
  const { k } = frame.camera;
  // The cells that the move is about are tinted, and the rest recede.
  const involved = new Set([from, to, right, around, ...move.tried]);
  drawCells(pen, frame, involved);
  for (const [place, cell] of move.tried.entries()) {
    if (labels.tried[place]) drawPlaceInOrder(pen, frame, cell, labels.tried[place]);
  }

  if (right !== undefined && right !== from)
    drawArrow(pen, frame, from, right, theme.success, false);
  if (to !== undefined && to !== from) drawArrow(pen, frame, from, to, theme.danger, true);
  drawBall(pen, frame, middleOf(frame, from), k * 0.15, 1);

  /** @type {(cell: number, texts: string[], colour: string) => void} */
  function drawVerdict(cell, texts, colour) {
    const [x, y] = middleOf(frame, cell);
    drawBadge(pen, frame, [x, cell === from ? y + k * 0.3 : y], texts, colour);
  }
  if (right !== undefined) {
    drawVerdict(right, [right === from ? labels.mustStay : labels.mustGo, "✓"], theme.success);
  }
  if (to !== undefined) {
    drawVerdict(to, [to === from ? labels.stayed : labels.yours, "✗"], theme.danger);
  }
  if (around !== undefined) drawVerdict(around, [labels.looksHere, "✗"], theme.danger);
  drawHeights(pen, frame, involved);
  drawAxes(pen, frame);
}

/** @type {(pen: Pen, frame: Frame, involved: Set<number | undefined>) => void} */
function drawCells(pen, frame, involved) {
  const { theme } = frame;
  const { k } = frame.camera;
  const gap = Math.min(4, k * 0.04);
  frame.eachCell((cell) => {
    const [x, y] = frame.corner(cell);
    pen.beginPath();
    pen.roundRect(x + gap / 2, y + gap / 2, k - gap, k - gap, k * 0.07);
    pen.fillStyle = involved.has(cell) ? theme.involvedCell : theme.plainCell;
    pen.fill();
  });
}

/** @type {(pen: Pen, frame: Frame, involved: Set<number | undefined>) => void} */
function drawHeights(pen, frame, involved) {
  const { theme, summary } = frame;
  const { k } = frame.camera;
  const size = Math.min(k * 0.22, 44, (k * 0.4) / (summary.heightLength * DIGIT_WIDTH));
  if (size < 8) return;
  const heights = frame.scene.heights(frame.area);
  frame.eachCell((cell, index) => {
    const isInvolved = involved.has(cell);
    const text = String(heights[index]);
    const [left, top] = frame.corner(cell);
    const x = left + k * 0.08;
    const y = top + k * 0.07 + size * 0.6;
    setFont(pen, size, isInvolved ? 700 : 400, "left");
    // An arrow that must pass here passes behind.
    pen.fillStyle = isInvolved ? theme.involvedCell : theme.plainCell;
    pen.fillRect(x - 2, y - size * 0.55, pen.measureText(text).width + 4, size * 1.05);
    pen.fillStyle = isInvolved ? theme.text : theme.faint;
    pen.fillText(text, x, y);
  });
}

/** @type {(pen: Pen, frame: Frame, cell: number, texts: string[]) => void} */
function drawPlaceInOrder(pen, frame, cell, texts) {
  const { k } = frame.camera;
  const [x, y] = frame.corner(cell);
  setFont(pen, Math.max(SMALLEST_TEXT, Math.min(18, k * 0.09)), 500, "right");
  // An arrow may pass down the middle of the cell.
  const text = texts.find((text) => pen.measureText(text).width <= k * 0.42);
  pen.fillStyle = frame.theme.text;
  if (text) pen.fillText(text, x + k * 0.94, y + k * 0.07 + SMALLEST_TEXT * 0.6);
}

/** @type {(pen: Pen, frame: Frame, from: number, to: number, colour: string, isDashed: boolean) => void} */
function drawArrow(pen, frame, from, to, colour, isDashed) {
  const { k } = frame.camera;
  const [fromX, fromY] = middleOf(frame, from);
  const [toX, toY] = middleOf(frame, to);
  const angle = Math.atan2(toY - fromY, toX - fromX);
  // It stops short of the badge, which is wider than it is high.
  const room = k * (0.17 + 0.23 * Math.cos(angle) ** 4);
  const tip = Math.hypot(toX - fromX, toY - fromY) - room;
  const head = k * 0.15;
  const width = Math.max(2, k * 0.045);
  pen.save();
  pen.translate(fromX, fromY);
  pen.rotate(angle);
  pen.beginPath();
  pen.moveTo(tip - head * 0.9, 0);
  pen.lineTo(k * 0.19, 0);
  pen.lineCap = "butt";
  if (isDashed) pen.setLineDash([width * 1.8, width]);
  stroke(pen, colour, width);
  pen.beginPath();
  pen.moveTo(tip, 0);
  pen.lineTo(tip - head, -head * 0.55);
  pen.lineTo(tip - head, head * 0.55);
  pen.fillStyle = colour;
  pen.fill();
  pen.restore();
}

/** @type {(frame: Frame, cell: number) => number[]} */
function middleOf({ camera: { k }, corner }, cell) {
  const [x, y] = corner(cell);
  return [x + k / 2, y + k * 0.54];
}
