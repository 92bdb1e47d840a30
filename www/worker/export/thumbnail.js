// A small picture of an example, drawn as Roll draws any board.

import { HeldBoard } from "../board.js";
import { Viewport } from "../viewport.js";

const SIZE = { width: 120, height: 84 };
/** Of a large board, a corner says more than the whole does at this size. */
const MOST_CELLS_DOWN = 14;

/**
 * @param {import("../board.js").Input} input
 * @param {import("../board.js").Treatment} treatment
 * @param {import("../../app/look.js").Look} look
 */
export function thumbnail(input, treatment, look) {
  const viewport = new Viewport({ request() {} }, () => {});
  const held = new HeldBoard(viewport, () => {});
  const { board } = held.load(input, treatment, 0, false);
  const canvas = new OffscreenCanvas(1, 1);
  if (board) {
    const { rows, cols } = board.reading;
    const k = Math.min(
      SIZE.width / cols,
      SIZE.height / (board.hasLongPath ? MOST_CELLS_DOWN : rows),
    );
    const zoom = board.hasLongPath ? SIZE.height / MOST_CELLS_DOWN : k;
    const x = board.hasLongPath ? SIZE.width - cols * zoom : (SIZE.width - cols * k) / 2;
    const camera = { x, y: Math.max(0, (SIZE.height - rows * zoom) / 2), k: zoom };
    const layers = { heights: true, arrows: true, basins: true, roots: true, balls: true };
    viewport.show({
      ...look,
      show: "roll",
      size: SIZE,
      camera,
      density: 2,
      layers,
      isBare: true,
      highlights: false,
    });
    viewport.drawCopy({ board: canvas }, (look) => look, 1);
  }
  viewport.clear();
  held.scene?.free();
  return canvas.transferToImageBitmap();
}
