// Thousands of small curves are slow to draw with no GPU, but copies of one picture are not.
// The very smallest are quicker still to copy pixel by pixel, onto a sheet that is drawn once.

import { SMALLEST_NUMBERED } from "../../common/camera.js";

/** @import { Frame, Pen } from "./frame.js" */
/** @typedef {{ picture: OffscreenCanvas, inked?: Int32Array }} Stamp `inked` lists x, y and colour. */

const MOST_STAMPS = 600;
/** Past this, handing the sheet over costs more than it saves. */
const MOST_SHEET_PIXELS = 1_500_000;

export class Stamps {
  /** @type {Map<string, Stamp>} */
  #made = new Map();
  /**
   * Those of each size, so that zooming does not make them again and again.
   * @type {Map<number, Map<string, Stamp>>}
   */
  #bySize = new Map();
  /** @type {Frame | undefined} */
  #frame;
  #sheetCanvas = new OffscreenCanvas(1, 1);
  #sheet = new ImageData(1, 1);
  #sheetPixels = new Uint32Array(this.#sheet.data.buffer);
  #isSheetBlank = true;

  /**
   * Draws a picture around a point, by the next `finish` at the latest. `draw` makes it around
   * (0, 0), once for each `name`.
   * @param {Pen} pen
   * @param {Frame} frame
   * @param {string} name
   * @param {number[]} centre
   * @param {(pen: Pen) => void} draw It must stay within a root's ring.
   */
  draw(pen, frame, name, [x, y], draw) {
    const { ringRadius, camera, look } = frame;
    const { size, density } = look;
    if (frame !== this.#frame) this.#suit(frame);
    const usesSheet =
      camera.k < SMALLEST_NUMBERED && size.width * size.height * density ** 2 <= MOST_SHEET_PIXELS;
    let made = this.#made.get(name);
    if (!made) {
      const half = Math.ceil((ringRadius + 2) * density);
      made = { picture: new OffscreenCanvas(2 * half, 2 * half) };
      const own = /** @type {Pen} */ (
        made.picture.getContext("2d", { willReadFrequently: usesSheet })
      );
      own.setTransform(density, 0, 0, density, half, half);
      own.lineCap = own.lineJoin = "round";
      draw(own);
      this.#made.set(name, made);
    }
    const half = made.picture.width / 2;
    // On whole device pixels, the copy is exact and needs no filtering.
    const left = Math.round(x * density) - half;
    const top = Math.round(y * density) - half;
    if (usesSheet) return this.#copyToSheet(pen.canvas, made, left, top);
    const side = (2 * half) / density;
    pen.drawImage(made.picture, left / density, top / density, side, side);
  }

  /** @type {(pen: Pen, frame: Frame) => void} */
  finish(pen, { look: { density } }) {
    if (this.#isSheetBlank) return;
    const { width, height } = this.#sheet;
    this.#sheetCanvas.getContext("2d")?.putImageData(this.#sheet, 0, 0);
    pen.drawImage(this.#sheetCanvas, 0, 0, width / density, height / density);
    this.#sheetPixels.fill(0);
    this.#isSheetBlank = true;
  }

  /** @param {Frame} frame */
  #suit(frame) {
    const [{ reach, numberSize, look }, before] = [frame, this.#frame?.look];
    const count = [...this.#bySize.values()].reduce((sum, { size }) => sum + size, 0);
    if (before?.density !== look.density || before.dark !== look.dark || count > MOST_STAMPS)
      this.#bySize.clear();
    // In quarters of a pixel, and apart for cells that have a height in them.
    const key = Math.round(4 * reach) * (numberSize ? 1 : -1);
    this.#made = this.#bySize.get(key) ?? new Map();
    this.#bySize.set(key, this.#made);
    this.#frame = frame;
  }

  /** @type {(target: OffscreenCanvas, made: Stamp, left: number, top: number) => void} */
  #copyToSheet({ width, height }, made, left, top) {
    if (this.#sheet.width !== width || this.#sheet.height !== height) {
      this.#sheet = new ImageData(width, height);
      this.#sheetPixels = new Uint32Array(this.#sheet.data.buffer);
      Object.assign(this.#sheetCanvas, { width, height });
    }
    this.#isSheetBlank = false;
    made.inked ??= inkedPixels(made.picture);
    const pixels = this.#sheetPixels;
    for (let next = 0, inked = made.inked; next < inked.length; next += 3) {
      const x = left + inked[next];
      const y = top + inked[next + 1];
      if (x < 0 || x >= width || y < 0 || y >= height) continue;
      // Where two balls overlap, the more opaque pixel wins.
      const at = y * width + x;
      if (inked[next + 2] >>> 24 >= pixels[at] >>> 24) pixels[at] = inked[next + 2];
    }
  }
}

/** @param {OffscreenCanvas} picture */
function inkedPixels(picture) {
  const side = picture.width;
  const { data } = /** @type {Pen} */ (picture.getContext("2d")).getImageData(0, 0, side, side);
  const pixels = Array.from(new Int32Array(data.buffer), (colour, at) => [
    at % side,
    Math.floor(at / side),
    colour,
  ]);
  return Int32Array.from(pixels.filter((pixel) => pixel[2] !== 0).flat());
}
