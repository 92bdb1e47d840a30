// A looping GIF, built one position at a time so that the page can show progress and stop.

import { GIFEncoder } from "gifenc";
import { GifColours } from "./gif-colours.js";
import { takePicture } from "./picture.js";

const MOST_PIXELS = 960;
const GLIDE_FRAME_MS = 40;
const LONGEST_GLIDE_MS = 480;
const KEEP_LAST_FRAME = 1;
const TRANSPARENT = 255;

/** @import { Pen } from "../draw/frame.js" */

/** @returns {{ colours: GifColours, encoder: ReturnType<typeof GIFEncoder>, shown?: Uint8Array }} */
const blank = () => ({ colours: new GifColours(), encoder: GIFEncoder() });

/** @param {Pen} pen */
const pixelsOf = (pen) =>
  new Uint32Array(pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height).data.buffer);

export class Gif {
  #viewport;
  #film = blank();

  /** @param {import("../viewport.js").Viewport} viewport */
  constructor(viewport) {
    this.#viewport = viewport;
  }

  /**
   * Notes the colours at the current position. Do this at a few before adding any.
   * @param {import("./picture.js").Shot} shot
   */
  sample(shot) {
    const still = takePicture(this.#viewport, shot, MOST_PIXELS);
    if (still) this.#film.colours.sample(pixelsOf(still.pen));
  }

  /**
   * Adds the current position.
   * @param {import("./picture.js").Shot} shot
   * @param {number} milliseconds How long it lasts.
   * @param {boolean} glides Whether to act out the way there.
   */
  add(shot, milliseconds, glides) {
    const still = takePicture(this.#viewport, shot, MOST_PIXELS);
    if (!still) return;
    const glide = glides && still.detailed ? Math.min(LONGEST_GLIDE_MS, 0.7 * milliseconds) : 0;
    const frames = Math.floor(glide / GLIDE_FRAME_MS);
    for (let frame = 1; frame <= frames; frame++) {
      const moving = takePicture(this.#viewport, shot, MOST_PIXELS, frame / (frames + 1));
      if (moving) this.#addFrame(moving.pen, GLIDE_FRAME_MS);
    }
    this.#addFrame(still.pen, milliseconds - frames * GLIDE_FRAME_MS);
  }

  /** Returns the GIF so far, and forgets it. */
  finish() {
    const { encoder } = this.#film;
    this.#film = blank();
    encoder.finish();
    return new Blob([encoder.bytesView()], { type: "image/gif" });
  }

  /**
   * Pixels that have not changed are left transparent, which makes the file several times smaller.
   * @param {Pen} pen
   * @param {number} delay
   */
  #addFrame(pen, delay) {
    const { colours, encoder, shown } = this.#film;
    const indexes = colours.indexesOf(pixelsOf(pen));
    const changes = indexes.map((index, at) => (index === shown?.[at] ? TRANSPARENT : index));
    this.#film.shown = indexes;
    encoder.writeFrame(changes, pen.canvas.width, pen.canvas.height, {
      palette: shown
        ? undefined
        : Array.from({ length: 256 }, (_, at) => colours.palette[at] ?? [0, 0, 0]),
      delay,
      transparent: true,
      transparentIndex: TRANSPARENT,
      dispose: KEEP_LAST_FRAME,
    });
  }
}
