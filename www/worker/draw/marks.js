// What the user points at, in the accent colour, at any zoom.

import { drawBadge } from "./badge.js";
import { setFont, stroke } from "./frame.js";

/** @import { Frame, Pen } from "./frame.js" */

/** On a smaller cell, in pixels, a badge would cover the height. */
const SMALLEST_CELL_WITH_BADGE = 72;

/** @type {(pen: Pen, frame: Frame) => void} */
export function drawSelection(pen, frame) {
  const { look, theme, corner, showsTrace } = frame;
  const { k } = frame.camera;
  const side = Math.max(k - 3, 9);
  /** @type {(cell: number | null | undefined, colour: string, isDashed?: boolean, sign?: string) => void} */
  function mark(cell, colour, isDashed, sign) {
    if (cell === null || cell === undefined) return;
    const [x, y] = corner(cell).map((edge) => edge + (k - side) / 2);
    pen.beginPath();
    pen.roundRect(x, y, side, side, side * 0.07);
    pen.setLineDash(isDashed ? [6, 6] : []);
    stroke(pen, colour, (k < 28 ? 2 : 3) + (sign ? 1.5 : 0));
    setFont(pen, Math.max(14, side / 4), 700, "right");
    pen.fillStyle = colour;
    if (sign) pen.fillText(sign, x + 0.94 * side, y + 0.82 * side);
  }
  /** @param {number} cell */
  function drawMissed(cell) {
    if (k < SMALLEST_CELL_WITH_BADGE) {
      mark(cell, theme.text, true, "!");
      return;
    }
    mark(cell, theme.text, true);
    const [x, y] = corner(cell);
    drawBadge(pen, frame, [x + k / 2, y + k * 0.86], [look.words.missed], theme.text);
  }
  const { asked, picked, answer } = look.quiz ?? {};
  if (picked) {
    mark(asked, theme.accent);
    for (const cell of picked)
      mark(
        cell,
        answer ? theme.danger : theme.text,
        false,
        answer ? (answer.includes(cell) ? "" : "✗") : "●",
      );
    for (const cell of answer ?? []) {
      if (picked.includes(cell)) mark(cell, theme.success, false, "✓");
      else drawMissed(cell);
    }
    if (!answer) mark(look.selected, theme.text, true);
  } else if (look.highlights) {
    // In Explain the accent already marks the current cell.
    const colour = showsTrace ? theme.text : theme.accent;
    mark(look.selected, colour);
    mark(look.otherCell, colour, true);
  }
  pen.setLineDash([]);
}
