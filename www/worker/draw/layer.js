// A part of a picture that stays the same for many frames, and is quicker to copy than to draw.

import { penFor } from "./frame.js";

/** @import { Frame, Pen } from "./frame.js" */

export class Layer {
  #canvas = new OffscreenCanvas(1, 1);
  #isClear;
  /** @type {Frame["look"] | undefined} */
  #look;
  /** @type {{ subject: unknown } | undefined} */
  #copy;

  /** @param {"clear" | "opaque"} kind What lies below a clear layer shows through it. */
  constructor(kind) {
    this.#isClear = kind === "clear";
  }

  /**
   * Covers the whole of the pen's canvas.
   * @param {Pen} pen
   * @param {Frame} frame
   * @param {unknown} subject The part is drawn anew when this, or the look, is replaced.
   * @param {(pen: Pen, isCopy: boolean) => void} drawPart
   */
  draw(pen, frame, subject, drawPart) {
    // During a drag the look changes on every frame, and a copy would never be used twice.
    if (frame.look !== this.#look) {
      this.#look = frame.look;
      this.#copy = undefined;
      drawPart(pen, false);
      return;
    }
    const { density } = frame.look;
    const size = { width: pen.canvas.width / density, height: pen.canvas.height / density };
    if (!this.#copy || this.#copy.subject !== subject) {
      drawPart(penFor(this.#canvas, frame, size, this.#isClear), true);
      this.#copy = { subject };
    }
    pen.drawImage(this.#canvas, 0, 0, size.width, size.height);
  }
}
