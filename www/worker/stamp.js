// Thousands of small curves are slow to draw with no GPU, but copies of one picture are not.

/** @import { Frame, Pen } from "./frame.js" */

/** @type {Map<string, OffscreenCanvas>} */
const stamps = new Map();
const MOST_STAMPS = 600;
/** What the stamps were drawn for. */
let madeFor = { reach: 0, density: 0, dark: false };

/**
 * Draws a picture around a point. `draw` makes it around (0, 0), once for each `name`.
 * @param {Pen} pen
 * @param {Frame} frame
 * @param {string} name
 * @param {number[]} centre
 * @param {(pen: Pen) => void} draw It must stay within a root's ring.
 */
export function stamp(pen, { reach, ringRadius, view: { density, dark } }, name, [x, y], draw) {
  const isStale = madeFor.reach !== reach || madeFor.density !== density || madeFor.dark !== dark;
  if (isStale || stamps.size > MOST_STAMPS) {
    stamps.clear();
    madeFor = { reach, density, dark };
  }
  const half = Math.ceil((ringRadius + 2) * density);
  let picture = stamps.get(name);
  if (!picture) {
    picture = new OffscreenCanvas(2 * half, 2 * half);
    const own = /** @type {Pen} */ (picture.getContext("2d"));
    own.setTransform(density, 0, 0, density, half, half);
    own.lineCap = own.lineJoin = "round";
    draw(own);
    stamps.set(name, picture);
  }
  // On whole device pixels, the copy is exact and needs no filtering.
  const [left, top] = [Math.round(x * density) - half, Math.round(y * density) - half];
  pen.drawImage(picture, left / density, top / density, (2 * half) / density, (2 * half) / density);
}
