// Zoomed out, tiny basins and a long corridor's laps are too close to tell apart. This magnifies the
// place where the longest path starts, or the corridor's first turn.

import { GUTTER, rowAndCol, SMALLEST_TEXT } from "../../common/camera.js";
import { makeFrame, penFor, setFont, stroke } from "./frame.js";
import { drawGround } from "./ground.js";
import { drawPieces } from "./pieces.js";
import { Stamps } from "./stamp.js";

/** @import { Path } from "#wasm" */
/** @import { Frame, Pen } from "./frame.js" */

const CELLS = 9;
const GAP = 22;

export class Loupe {
  #ground = new OffscreenCanvas(1, 1);
  #lens = new OffscreenCanvas(1, 1);
  #groundFor = "";
  /** @type {Path | undefined} */
  #path;
  /** Its own, as it draws at another size. */
  #stamps = new Stamps();

  /** @type {(pen: Pen, frame: Frame, phase: number, tick: number) => void} */
  draw(pen, frame, phase, tick) {
    const { camera, grid, look, theme, summary } = frame;
    if (!summary.hasLongPath && !(frame.isSpeckled && camera.k < 3)) return;
    const right = camera.x + grid.cols * camera.k;
    const room = look.size.width - right - 2 * GAP;
    const isBeside = room >= 150;
    const side =
      Math.floor(
        Math.min(isBeside ? room : 0.44 * grid.cols * camera.k, 0.62 * look.size.height) / CELLS,
      ) * CELLS;
    if (side < 12 * CELLS || Math.min(grid.rows, grid.cols) < CELLS) return;
    this.#path ??= frame.scene.path(summary.deepestCell);
    const corners = this.#path?.corners ?? [0];
    const turn = rowAndCol(
      corners.find((cell) => summary.hasLongPath && cell % grid.cols > grid.cols / 2) ?? corners[0],
      grid,
    );
    const [top, left] = [grid.rows, grid.cols].map((end, axis) =>
      Math.max(0, Math.min(end - CELLS, turn[axis] - 4)),
    );
    const k = side / CELLS;
    const near = makeFrame({
      ...frame,
      path: this.#path,
      stamps: this.#stamps,
      look: {
        ...look,
        size: { width: side, height: side },
        camera: { x: -left * k, y: -top * k, k },
        highlights: true,
        selected: null,
      },
    });
    const key = JSON.stringify([side, look.layers, look.dark, look.density]);
    if (key !== this.#groundFor) drawGround(penFor(this.#ground, near), near);
    this.#groundFor = key;
    const lens = penFor(this.#lens, near);
    lens.drawImage(this.#ground, 0, 0, side, side);
    if (look.layers.balls) drawPieces(lens, near, phase, tick);
    this.#stamps.finish(lens, near);

    const [fromX, fromY] = frame.corner(top * grid.cols + left);
    const spot = CELLS * camera.k;
    const [x, y] = [
      isBeside ? right + GAP : right - side - GAP,
      Math.max(GUTTER.top, camera.y) + 2 * GAP,
    ];
    pen.beginPath();
    pen.rect(fromX - 2, fromY - 2, spot + 4, spot + 4);
    pen.moveTo(fromX + spot + 2, fromY + spot + 2);
    pen.lineTo(isBeside ? x : x + side, y);
    pen.rect(x, y, side, side);
    stroke(pen, theme.background, 7);
    stroke(pen, theme.text, 3);
    pen.drawImage(this.#lens, x, y, side, side);
    if (!isBeside) return;
    setFont(pen, SMALLEST_TEXT, 400, "center");
    pen.fillStyle = theme.faint;
    pen.fillText(look.words.loupe, x + side / 2, y + side + SMALLEST_TEXT);
  }
}
