// One array of a user's program on the board, and what is right beside it.

import { DIGIT_WIDTH, SMALLEST_TEXT } from "../../common/camera.js";
import { drawAxes } from "../../worker/draw/axes.js";
import { drawBadge } from "../../worker/draw/badge.js";
import { drawBall } from "../../worker/draw/ball.js";
import { circle, setFont, stroke } from "../../worker/draw/frame.js";
import { drawTitle } from "../../worker/draw/grids.js";
import { drawCells, drawHeights } from "../../worker/draw/ground.js";
import { addArrow } from "../../worker/draw/nodes.js";
import { drawLinks } from "../../worker/draw/parent-arrows.js";
import { drawNodes } from "../../worker/draw/trace-overlay.js";

/** @import { WatchPicture } from "#wasm" */
/** @import { Frame, Pen } from "../../worker/draw/frame.js" */
/** @import { Focus } from "../../worker/draw/nodes.js" */

/**
 * @typedef {object} Shown
 * @property {WatchPicture} picture
 * @property {import("#wasm").Role} role
 * @property {number} along How far the step's change has come.
 * @property {[number, number][]} wrongCells Each is a cell that this step shows to be wrong, and its right count.
 * @property {string} mustBe
 * @property {boolean} isVisits
 */

/** @type {Focus} */
const NO_FOCUS = { arrow: undefined, focus: undefined, ghosts: [], state: { frames: [] } };

/** @type {(picture: WatchPicture) => Focus} */
export function focusOf({ cell, changed, parents, path }) {
  if (cell === undefined) return NO_FOCUS;
  const isLinked = changed.length === 1 && changed[0][0] === cell && parents[cell] >= 0;
  return {
    arrow: isLinked ? "link" : undefined,
    focus: [
      [cell, 0],
      [isLinked ? parents[cell] : cell, 0],
    ],
    ghosts: isLinked ? [[...changed[0], 0]] : [],
    state: { frames: path.map((cell) => ({ name: "", cells: [cell] })) },
  };
}

/** @type {(pen: Pen, frame: Frame, shown: Shown, title: string) => void} */
export function drawOwn(pen, frame, shown, title) {
  const { picture, role, along, isVisits, wrongCells } = shown;
  drawBoard(pen, frame, title, () => {
    if (isVisits || role === "flags") drawShading(pen, frame, picture.counts, isVisits);
    // The calls of a Marbles program follow no path, so a band would look like a move.
    if (frame.isBalls && wrongCells.length === 0) drawStack(pen, frame, picture.path);
    if (isVisits)
      drawLabels(
        pen,
        frame,
        picture.counts.map((count) => String(count || "")),
      );
    else if (role === "parents") drawParents(pen, frame, picture.parents, focusOf(picture), along);
    else if (role === "numbers") drawLabels(pen, frame, picture.labels);
    else if (role !== "flags") drawPiles(pen, frame, picture.counts, picture.changed, along);
    if (wrongCells.length === 0) drawFrameOn(pen, frame, picture.cell, frame.theme.accent, 2.5);
    for (const [cell, count] of wrongCells) {
      drawWrongCell(pen, frame, cell, shown.mustBe.replace("#", String(count)), count);
    }
  });
}

/** @type {(pen: Pen, frame: Frame, shown: Shown, title: string) => void} */
export function drawRight(pen, frame, { picture, role, isVisits }, title) {
  const { scene, grid, area, centre, reach, theme } = frame;
  drawBoard(pen, frame, title, () => {
    if (role === "parents" || isVisits) {
      const next = scene.next({ top: 0, left: 0, bottom: grid.rows, right: grid.cols });
      return drawParents(pen, frame, [...next], NO_FOCUS, 1);
    }
    drawPiles(pen, frame, picture.right, [], 1);
    const [next, ball] = [
      scene.next(area),
      { size: 0, radius: 0.62 * reach, halfWidth: 0.62 * reach },
    ];
    pen.beginPath();
    frame.eachCell((cell, index) => {
      if (picture.before[cell] > 0) addArrow(pen, ball, centre(cell), centre(next[index]));
    });
    stroke(pen, theme.accent, Math.min(3, 1 + reach / 20));
  });
}

/** @type {(pen: Pen, frame: Frame, title: string, drawContents: () => void) => void} */
function drawBoard(pen, frame, title, drawContents) {
  const colours = frame.scene.colours(frame.area, frame.look.layers);
  drawCells(pen, frame, colours);
  drawContents();
  if (frame.numberSize) drawHeights(pen, { ...frame, showsTrace: false }, colours);
  drawAxes(pen, frame);
  drawTitle(pen, frame, title);
}

/** @type {(pen: Pen, frame: Frame, parents: number[], focus: Focus, along: number) => void} */
function drawParents(pen, frame, parents, focus, along) {
  /** @type {number[][]} */
  const [links, known] = [[], []];
  frame.eachCell((cell) => {
    links.push(parents[cell] < 0 ? cell : parents[cell]);
    known.push(parents[cell]);
  });
  drawLinks(pen, frame, focus, Uint32Array.from(links), along);
  drawNodes(pen, frame, focus, Uint32Array.from(known));
}

/** @type {(pen: Pen, frame: Frame, counts: number[], changed: number[][], along: number) => void} */
function drawPiles(pen, frame, counts, changed, along) {
  const swelling = new Set(changed.map(([cell]) => cell));
  frame.eachCell((cell) => {
    const radius = frame.reach * (counts[cell] > 1 ? 0.8 : 0.55);
    const share = swelling.has(cell) ? 0.5 + along / 2 : 1;
    if (counts[cell] > 0) drawBall(pen, frame, frame.centre(cell), radius * share, counts[cell]);
  });
  drawLabels(
    pen,
    frame,
    counts.map((count) => (count < 0 ? String(count) : "")),
  );
}

/** @type {(pen: Pen, frame: Frame, counts: number[], isGraded: boolean) => void} */
function drawShading(pen, { camera: { k }, theme, corner, eachCell }, counts, isGraded) {
  const most = Math.max(12, ...counts);
  pen.fillStyle = isGraded ? theme.accent : theme.text;
  eachCell((cell) => {
    const [x, y] = corner(cell);
    pen.globalAlpha = isGraded ? (0.8 * counts[cell]) / most : 0.45 * Number(counts[cell] !== 0);
    pen.fillRect(x + 1, y + 1, k - 2, k - 2);
  });
  pen.globalAlpha = 1;
}

/** @type {(pen: Pen, frame: Frame, labels: string[]) => void} */
function drawLabels(pen, { camera: { k }, theme, centre, eachCell }, labels) {
  const longest = Math.max(1, ...labels.map(({ length }) => length));
  const size = Math.min(Math.max(SMALLEST_TEXT, k * 0.3), (k - 4) / (longest * DIGIT_WIDTH));
  if (size < 8) return;
  setFont(pen, size, 700, "center");
  pen.fillStyle = theme.text;
  eachCell((cell) => pen.fillText(labels[cell], centre(cell)[0], centre(cell)[1]));
}

/** @type {(pen: Pen, frame: Frame, path: number[]) => void} A bead for each open call. */
function drawStack(pen, { camera: { k }, look, theme, centre }, path) {
  if (path.length < 2 || !look.highlights) return;
  pen.beginPath();
  for (const [x, y] of path.map(centre)) pen.lineTo(x, y);
  for (const cell of path) circle(pen, centre(cell), k * 0.1);
  pen.globalAlpha = 0.35;
  stroke(pen, theme.stream, k * 0.22);
  pen.globalAlpha = 1;
}

/** @type {(pen: Pen, frame: Frame, cell: number | undefined, colour: string, width: number) => void} */
function drawFrameOn(pen, { camera: { k }, look, corner }, cell, colour, width) {
  if (cell === undefined || !look.highlights) return;
  const [x, y] = corner(cell);
  pen.beginPath();
  pen.roundRect(x + 2, y + 2, k - 4, k - 4, k * 0.07);
  stroke(pen, colour, width);
}

/** @type {(pen: Pen, frame: Frame, cell: number, mustBe: string, count: number) => void} */
function drawWrongCell(pen, frame, cell, mustBe, count) {
  const { theme, look } = frame;
  const { k } = frame.camera;
  drawFrameOn(pen, frame, cell, theme.danger, 4.5);
  if (!look.highlights) return;
  const [x, y] = frame.corner(cell);
  setFont(pen, Math.max(SMALLEST_TEXT, k * 0.18), 700, "right");
  pen.fillStyle = theme.danger;
  pen.fillText("✗", x + k * 0.92, y + k * 0.18);
  drawBadge(pen, frame, [x + k / 2, y + k * 0.84], [mustBe, `✓ ${count}`], theme.success);
}
