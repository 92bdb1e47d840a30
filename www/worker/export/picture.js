// A picture to keep: the board without its empty margins, and the sentence under it.

import { cameraFor, GUTTER, MARGIN } from "../../common/camera.js";
import { setFont } from "../draw/frame.js";

/** @import { Frame, Pen } from "../draw/frame.js" */

/** Room for the longest sentence. */
const NARROWEST = 440;
const CAPTION = { height: 78, padding: 16, largestText: 16, lineSpacing: 1.35 };

/**
 * @param {import("../viewport.js").Viewport} viewport
 * @param {string} sentence
 * @param {number} mostPixels Across, and down the board.
 * @param {number} [phase]
 */
export function takePicture(viewport, sentence, mostPixels, phase = 1) {
  const board = new OffscreenCanvas(1, 1);
  const frame = viewport.drawCopy(board, (look, grid) => cropped(look, grid, mostPixels), phase);
  if (!frame) return;
  const { density } = frame.look;
  const canvas = new OffscreenCanvas(
    board.width,
    board.height + Math.round(CAPTION.height * density),
  );
  const pen = /** @type {Pen} */ (canvas.getContext("2d", { willReadFrequently: true }));
  pen.fillStyle = frame.theme.label;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(board, 0, 0);
  pen.scale(density, density);
  drawCaption(pen, frame, sentence.split("\n")[0]);
  return { pen, detailed: frame.detailed };
}

/**
 * @param {import("../../app/look.js").Look} look
 * @param {import("../../common/camera.js").Grid} grid
 * @param {number} mostPixels
 */
function cropped(look, grid, mostPixels) {
  const { x, y, k } = cameraFor(look.camera, look.size, grid);
  const [across, down] = [
    grid.cols * k + GUTTER.left + MARGIN,
    grid.rows * k + GUTTER.top + MARGIN,
  ];
  const width = Math.round(Math.max(NARROWEST, Math.min(across, look.size.width)));
  const height = Math.round(Math.min(down, look.size.height));
  const camera = {
    x: across <= width + 1 ? Math.round(GUTTER.left + (width - across) / 2) : x,
    y: down <= height + 1 ? GUTTER.top : y,
    k,
  };
  const density = Math.min(2, mostPixels / Math.max(width, height));
  return { ...look, size: { width, height }, camera, density };
}

/** @type {(pen: Pen, frame: Frame, sentence: string) => void} */
function drawCaption(pen, { look: { size }, theme }, sentence) {
  pen.fillStyle = theme.text;
  for (let textSize = CAPTION.largestText; ; textSize--) {
    setFont(pen, textSize, 400, "center");
    const lines = wrap(pen, sentence, size.width - 2 * CAPTION.padding);
    const spacing = textSize * CAPTION.lineSpacing;
    if (lines.length * spacing > CAPTION.height - CAPTION.padding / 2) continue;
    const top = size.height + (CAPTION.height - (lines.length - 1) * spacing) / 2;
    for (const [at, line] of lines.entries())
      pen.fillText(line, size.width / 2, top + at * spacing);
    return;
  }
}

/** @type {(pen: Pen, text: string, width: number) => string[]} */
function wrap(pen, text, width) {
  const [first, ...words] = text.split(" ");
  const lines = [first];
  for (const word of words) {
    const longer = `${lines.at(-1)} ${word}`;
    if (pen.measureText(longer).width > width) lines.push(word);
    else lines[lines.length - 1] = longer;
  }
  return lines;
}
