// Row and column numbers. They stay at the canvas's edge when the board passes it.

import { GUTTER, SMALLEST_TEXT } from "../../common/camera.js";
import { setFont } from "./frame.js";

/** @import { Frame, Pen } from "./frame.js" */

/**
 * A number that one of the `piles` would partly cover is left out.
 * @type {(pen: Pen, frame: Frame, piles?: import("./overview.js").Pile[]) => void}
 */
export function drawAxes(
  pen,
  { camera: { x, y, k }, area, look: { size, isBare }, theme, firstNumber: first },
  piles = [],
) {
  if (isBare) return;
  /** @type {(middleX: number, middleY: number) => boolean} */
  const isClear = (middleX, middleY) =>
    piles.every(
      ({ x, y, radius }) =>
        Math.abs(x - middleX) > radius + 14 || Math.abs(y - middleY) > radius + 6,
    );
  const [left, top] = [Math.max(x, GUTTER.left), Math.max(y, GUTTER.top)];
  pen.fillStyle = theme.background;
  if (x < GUTTER.left) pen.fillRect(0, 0, GUTTER.left, size.height);
  if (y < GUTTER.top) pen.fillRect(0, 0, size.width, GUTTER.top);

  pen.fillStyle = theme.faint;
  setFont(pen, SMALLEST_TEXT, 400, "center");
  for (const col of labelled(
    area.left + first,
    area.right + first,
    (8 + 9 * String(area.right).length) / k,
  )) {
    const at = x + (col - first + 0.5) * k;
    if (at >= left && isClear(at, top - 12)) pen.fillText(String(col), at, top - 12);
  }
  pen.textAlign = "right";
  for (const row of labelled(area.top + first, area.bottom + first, 20 / k)) {
    const at = y + (row - first + 0.5) * k;
    if (at >= top && isClear(left - 18, at)) pen.fillText(String(row), left - 5, at, left - 5);
  }
}

/**
 * Round numbers from `start` and below `end`, at least `spacing` apart.
 * @param {number} start
 * @param {number} end
 * @param {number} spacing
 */
function* labelled(start, end, spacing) {
  const least = spacing <= 1 ? 1 : 1.5 * spacing;
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
  for (let number = step * Math.ceil(start / step); number < end; number += step) {
    yield number;
  }
}
