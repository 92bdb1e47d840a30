// A word on a cell.

import { SMALLEST_TEXT } from "../../common/camera.js";
import { setFont } from "./frame.js";

/** @import { Frame, Pen } from "./frame.js" */

/**
 * Writes the first of the texts that fits a cell, on a pill.
 * @type {(pen: Pen, frame: Frame, middle: number[], texts: string[], colour: string) => void}
 */
export function drawBadge(pen, { camera: { k }, theme }, [x, y], texts, colour) {
  const size = Math.max(SMALLEST_TEXT, Math.min(22, k * 0.11));
  setFont(pen, size, 700, "center");
  const text = texts.find((text) => pen.measureText(text).width + size * 0.6 <= k * 0.95);
  if (!text) return;
  const width = pen.measureText(text).width + size * 0.6;
  const height = size * 1.5;
  pen.beginPath();
  pen.roundRect(x - width / 2, y - height / 2, width, height, size * 0.4);
  pen.fillStyle = colour;
  pen.fill();
  pen.fillStyle = theme.label;
  pen.fillText(text, x, y + 1);
}
