// The board as pixels from Rust. The picture is kept, so that moving the camera only moves the picture.

/** @import { Area, Scene } from "#wasm" */
/** @import { Frame, Pen } from "./frame.js" */

/** A block this large holds any board, however far out a link has put the camera. */
const LONGEST_SIDE = 2 ** 24;
/** Once the camera moves, this share of the view is painted beyond each edge, for the next frames. */
const SPARE = 1 / 8;

export class Pixels {
  #canvas = new OffscreenCanvas(1, 1);
  // A canvas in plain memory takes pixels several times faster.
  #pen = /** @type {Pen} */ (this.#canvas.getContext("2d", { willReadFrequently: true }));
  /** @type {{ scene: Scene, settings: string, area: Area } | undefined} */
  #painted;

  /**
   * @param {Pen} pen
   * @param {Frame} frame
   * @param {number} [tick] If given, the cells that hold balls at this tick get a deeper colour.
   */
  draw(pen, frame, tick) {
    const { area, camera, look, detailed, isSpeckled } = frame;
    if (area.top >= area.bottom || area.left >= area.right) return;
    const { x, y, k } = camera;
    const pixelsPerCell = k * look.density;
    // Specks of every hue would blend into grey, so they are shown larger, and fewer.
    const leastPixels = isSpeckled && !detailed ? 3 * look.density : 0.8;
    const leastBlock = Math.min(leastPixels / pixelsPerCell, LONGEST_SIDE);
    const block = 2 ** Math.max(0, Math.ceil(Math.log2(leastBlock)));
    const soft = pixelsPerCell < 3;
    const painted = this.#paint(frame, { block, soft, relief: !detailed }, tick);

    // A board one cell thin must not disappear.
    const width = Math.max(2, (painted.right - painted.left) * k);
    const height = Math.max(2, (painted.bottom - painted.top) * k);
    pen.imageSmoothingEnabled = soft && !isSpeckled;
    pen.drawImage(this.#canvas, x + painted.left * k, y + painted.top * k, width, height);
  }

  /**
   * Makes sure that the canvas holds the visible cells, and returns the area that it holds.
   * @param {Frame} frame
   * @param {import("#wasm").Sampling} sampling
   * @param {number | undefined} tick
   */
  #paint(frame, sampling, tick) {
    const { scene, look, theme } = frame;
    const layers = { ...look.layers, balls: look.layers.balls && tick !== undefined };
    const settings = JSON.stringify([sampling, layers, look.dark, tick]);
    const before = this.#painted;
    const isSamePicture = before?.scene === scene && before.settings === settings;
    if (isSamePicture && contains(before.area, frame.area)) return before.area;

    const area = areaToPaint(frame, sampling.block, isSamePicture ? SPARE : 0);
    const image = scene.paint(area, sampling, layers, theme.rgba);
    if (this.#canvas.width !== image.width || this.#canvas.height !== image.height) {
      this.#canvas.width = image.width;
      this.#canvas.height = image.height;
    }
    this.#pen.putImageData(image, 0, 0);
    this.#painted = { scene, settings, area };
    return area;
  }
}

/** @type {(outer: Area, inner: Area) => boolean} */
const contains = (outer, inner) =>
  outer.top <= inner.top &&
  outer.left <= inner.left &&
  outer.bottom >= inner.bottom &&
  outer.right >= inner.right;

/**
 * Blocks are tied to the board, not the screen, so that panning does not make them shimmer.
 * @type {(frame: Frame, block: number, spare: number) => Area}
 */
function areaToPaint({ area, grid }, block, spare) {
  const spareRows = spare * (area.bottom - area.top);
  const spareCols = spare * (area.right - area.left);
  return {
    top: Math.max(0, block * Math.floor((area.top - spareRows) / block)),
    left: Math.max(0, block * Math.floor((area.left - spareCols) / block)),
    bottom: Math.min(grid.rows, block * Math.ceil((area.bottom + spareRows) / block)),
    right: Math.min(grid.cols, block * Math.ceil((area.right + spareCols) / block)),
  };
}
