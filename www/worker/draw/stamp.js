// Thousands of small curves are slow to draw with no GPU, but copies of one picture are not.
// The very smallest are quicker still to copy pixel by pixel, onto a sheet that is drawn once.

import { SMALLEST_NUMBERED } from "../../common/camera.js";

/** @import { Frame, Pen } from "./frame.js" */
/** @typedef {{ picture: OffscreenCanvas, inked?: number[][] }} Stamp `inked` lists x, y and colour. */

/** @type {Map<string, Stamp>} */
const stamps = new Map();
const MOST_STAMPS = 600;
/** What the stamps were drawn for. */
let madeFor = { reach: 0, density: 0, dark: false };

/** Past this, handing the sheet over costs more than it saves. */
const MOST_SHEET_PIXELS = 1_500_000;
const sheetCanvas = new OffscreenCanvas(1, 1);
let sheet = new ImageData(1, 1);
let sheetPixels = new Uint32Array(sheet.data.buffer);
let isSheetBlank = true;

/**
 * Draws a picture around a point, by the next `finishStamps` at the latest. `draw` makes it around
 * (0, 0), once for each `name`.
 * @param {Pen} pen
 * @param {Frame} frame
 * @param {string} name
 * @param {number[]} centre
 * @param {(pen: Pen) => void} draw It must stay within a root's ring.
 */
export function stamp(pen, frame, name, [x, y], draw) {
  const { reach, ringRadius, camera, view } = frame;
  const { size, density, dark } = view;
  const isStale = madeFor.reach !== reach || madeFor.density !== density || madeFor.dark !== dark;
  if (isStale || stamps.size > MOST_STAMPS) {
    stamps.clear();
    madeFor = { reach, density, dark };
  }
  const usesSheet =
    camera.k < SMALLEST_NUMBERED && size.width * size.height * density ** 2 <= MOST_SHEET_PIXELS;
  let made = stamps.get(name);
  if (!made) {
    const half = Math.ceil((ringRadius + 2) * density);
    made = { picture: new OffscreenCanvas(2 * half, 2 * half) };
    const own = /** @type {Pen} */ (
      made.picture.getContext("2d", { willReadFrequently: usesSheet })
    );
    own.setTransform(density, 0, 0, density, half, half);
    own.lineCap = own.lineJoin = "round";
    draw(own);
    stamps.set(name, made);
  }
  const half = made.picture.width / 2;
  // On whole device pixels, the copy is exact and needs no filtering.
  const [left, top] = [Math.round(x * density) - half, Math.round(y * density) - half];
  if (usesSheet) return copyToSheet(pen.canvas, made, left, top);
  const side = (2 * half) / density;
  pen.drawImage(made.picture, left / density, top / density, side, side);
}

/** @type {(pen: Pen, frame: Frame) => void} */
export function finishStamps(pen, { view: { density } }) {
  if (isSheetBlank) return;
  sheetCanvas.getContext("2d")?.putImageData(sheet, 0, 0);
  pen.drawImage(sheetCanvas, 0, 0, sheet.width / density, sheet.height / density);
  sheetPixels.fill(0);
  isSheetBlank = true;
}

/** @type {(target: OffscreenCanvas, made: Stamp, left: number, top: number) => void} */
function copyToSheet(target, made, left, top) {
  if (isSheetBlank && (sheet.width !== target.width || sheet.height !== target.height)) {
    sheet = new ImageData(target.width, target.height);
    sheetPixels = new Uint32Array(sheet.data.buffer);
    Object.assign(sheetCanvas, { width: target.width, height: target.height });
  }
  isSheetBlank = false;
  made.inked ??= inkedPixels(made.picture);
  const { width, height } = sheet;
  for (const pixel of made.inked) {
    const x = left + pixel[0];
    const y = top + pixel[1];
    if (x < 0 || x >= width || y < 0 || y >= height) continue;
    // Where two balls overlap, the more opaque pixel wins.
    const at = y * width + x;
    if (pixel[2] >>> 24 >= sheetPixels[at] >>> 24) sheetPixels[at] = pixel[2];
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
  return pixels.filter((pixel) => pixel[2] !== 0);
}
