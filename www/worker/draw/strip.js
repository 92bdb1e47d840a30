// Explain: the program's arrays, one above another.

import { DIGIT_WIDTH, SMALLEST_TEXT } from "../../common/camera.js";
import { setFont, stroke } from "./frame.js";

/** @import { Grid, Size } from "../../common/camera.js" */

const MARGIN = 8;
const LONGEST_NAME = 6;

/**
 * @param {Size} room
 * @param {Grid} grid
 */
export function stripMeasures({ width, height }, { rows, cols }) {
  const rowHeight = (height - MARGIN) / 3;
  const textSize = Math.max(SMALLEST_TEXT, Math.floor(rowHeight * 0.56));
  const names = (LONGEST_NAME + 1) * textSize * DIGIT_WIDTH + MARGIN;
  const leastSlot = Math.max(26, String(rows * cols).length * textSize * DIGIT_WIDTH + 12);
  const room = width - names - MARGIN;
  return { rowHeight, textSize, names, room, columns: Math.max(3, Math.floor(room / leastSlot)) };
}

/**
 * @param {import("./frame.js").Pen} pen
 * @param {import("./frame.js").Frame} frame
 * @param {import("#wasm").StepFacts} facts
 * @returns {import("../trace-picture.js").Spot[]}
 */
export function drawStrip(pen, { look, theme, grid }, { excerpt: { cells, arrays }, focus, ball }) {
  const { rowHeight, textSize, names, room } = stripMeasures(look.panes.arrays, grid);
  const slot = Math.min(room / cells.length, 8 * textSize);
  const left = names + (room - slot * cells.length) / 2;
  const listed = arrays.filter(({ name }) => name);
  const current = look.highlights ? (ball ?? focus?.[0][0]) : undefined;
  const heading = {
    name: listed[0].role === "places" ? look.words.ball : look.words.cell,
    role: "",
    values: cells,
    changed: /** @type {number[]} */ ([]),
  };

  for (const [row, { name, role, values, changed }] of [heading, ...listed].entries()) {
    const y = (row + 0.5) * rowHeight;
    setFont(pen, textSize, 400, "right");
    pen.fillStyle = row ? theme.text : theme.faint;
    pen.fillText(name, left - MARGIN, y);
    for (const [at, cell] of cells.entries()) {
      // A gap stands for entries that are left out.
      const gap = at > 0 && cells[at - 1] !== cell - 1 ? 5 : 0;
      const isChanged = look.highlights && changed.includes(cell);
      if (row > 0) {
        pen.beginPath();
        pen.rect(left + at * slot + gap, y - rowHeight / 2, slot - gap, rowHeight);
        pen.fillStyle = isChanged ? theme.behindText : cell === current ? theme.wash : theme.label;
        pen.fill();
        stroke(pen, theme.line, 1);
      }
      const isQuiet = cell !== current && (row === 0 || (role === "counts" && values[at] === 0));
      setFont(pen, textSize, isChanged || cell === current ? 700 : 400, "center");
      pen.fillStyle = isChanged ? theme.onBall : isQuiet ? theme.faint : theme.text;
      pen.fillText(String(values[at]), left + (at + 0.5) * slot + gap / 2, y + 1, slot - gap - 2);
    }
  }
  const selectedAt = cells.indexOf(look.selected ?? -1);
  if (selectedAt >= 0) {
    pen.beginPath();
    pen.rect(left + selectedAt * slot, rowHeight, slot, rowHeight * listed.length);
    stroke(pen, theme.text, 2.5);
  }
  return cells.map((cell, at) => ({
    cell,
    x: left + (at + 0.5) * slot,
    y: 1.5 * rowHeight,
    across: slot / 2,
    down: 1.5 * rowHeight,
  }));
}
