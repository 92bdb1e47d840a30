// The timeline and picture of Roll, and of Check, which adds marks to them.

import { Marking } from "#wasm";
import { rowAndCol } from "../common/camera.js";
import { drawAxes } from "./draw/axes.js";
import { penFor } from "./draw/frame.js";
import { drawGround } from "./draw/ground.js";
import { drawOverview } from "./draw/overview.js";
import { drawPieces } from "./draw/pieces.js";
import { drawWrongCells } from "./draw/wrong-cells.js";
import { Player } from "./player.js";

export class RollShow {
  /** The cells, which stay still while the balls glide over them. */
  #ground = new OffscreenCanvas(1, 1);
  /** Frames drawn since the cells last changed. */
  #stillFrames = 0;
  /** @type {import("#wasm").Path | undefined} */
  #path;
  #facts;
  /** @type {Marking | undefined} */
  #marking;

  /**
   * @param {import("#wasm").Scene} scene
   * @param {import("#wasm").Summary} summary
   * @param {number} tick
   */
  constructor(scene, summary, tick) {
    this.scene = scene;
    this.summary = summary;
    this.player = new Player(summary.lastTick, tick);
    this.#facts = scene.seek(this.player.tick);
  }

  free() {
    this.#marking?.free();
  }

  /** @param {string | Uint8Array} output */
  mark(output) {
    this.#marking?.free();
    this.#marking = output.length > 0 ? new Marking(this.scene, output) : undefined;
    return this.#marking?.facts(this.scene);
  }

  /** @param {number} cell */
  wrongAt(cell) {
    const [top, left] = rowAndCol(cell, this.summary.reading);
    return this.#marking
      ?.wrongIn(this.scene, { top, left, bottom: top + 1, right: left + 1 }, 1)
      .at(0);
  }

  invalidate() {
    this.#stillFrames = 0;
  }

  /** @param {import("../app/look.js").Look} look */
  update({ marksOutput, hovered, selected }) {
    this.#facts = this.scene.seek(Math.ceil(this.player.position));
    const traced = marksOutput ? selected : (hovered ?? selected);
    if (traced !== this.#path?.cell)
      this.#path = traced === null ? undefined : this.scene.path(traced);
    return { tick: this.player.tick, facts: { ...this.#facts, piles: [] }, path: this.#path };
  }

  /**
   * @param {OffscreenCanvas} canvas
   * @param {import("./draw/frame.js").Frame} plainFrame
   * @param {number} phase
   */
  draw(canvas, plainFrame, phase) {
    const frame = { ...plainFrame, path: this.#path };
    const { layers, marksOutput } = frame.look;
    const pen = penFor(canvas, frame);
    if (frame.detailed) {
      this.#drawGround(pen, frame);
      if (layers.balls) drawPieces(pen, frame, phase, this.#facts.tick);
      frame.stamps.finish(pen, frame);
    } else {
      drawOverview(pen, frame, this.#facts);
    }
    if (marksOutput && this.#marking) drawWrongCells(pen, frame, this.#marking);
    if (frame.detailed) drawAxes(pen, frame);
  }

  /**
   * During a drag the cells change on every frame, so a copy is kept only once they have not.
   * @param {import("./draw/frame.js").Pen} pen
   * @param {import("./draw/frame.js").Frame} frame
   */
  #drawGround(pen, frame) {
    const [{ density }, ground] = [frame.look, this.#ground];
    if (++this.#stillFrames === 1) return drawGround(pen, frame);
    if (this.#stillFrames === 2) drawGround(penFor(ground, frame), frame);
    pen.drawImage(ground, 0, 0, ground.width / density, ground.height / density);
  }
}
