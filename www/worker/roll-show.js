// The timeline and picture of Roll, and of Check, which adds marks to them.

import { Marking } from "#wasm";
import { rowAndCol } from "../common/camera.js";
import { drawAxes } from "./draw/axes.js";
import { penFor } from "./draw/frame.js";
import { drawGround } from "./draw/ground.js";
import { Loupe } from "./draw/loupe.js";
import { drawPath } from "./draw/marks.js";
import { drawOverview } from "./draw/overview.js";
import { drawPieces } from "./draw/pieces.js";
import { drawStreams } from "./draw/streams.js";
import { drawWrongCells } from "./draw/wrong-cells.js";
import { Player } from "./player.js";

/** @import { Frame, Pen } from "./draw/frame.js" */

export class RollShow {
  /** What stays still while the balls move. */
  #still = new OffscreenCanvas(1, 1);
  /** Frames drawn since that last changed. */
  #stillFrames = 0;
  /** @type {import("#wasm").Path | undefined} */
  #path;
  #facts;
  #loupe = new Loupe();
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

  /** @param {string | ArrayBuffer[]} output */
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
   * @param {import("./viewport.js").Canvases} canvases
   * @param {Frame} plainFrame
   * @param {number} phase
   * @returns {undefined}
   */
  draw({ board }, plainFrame, phase) {
    if (!board) return;
    const frame = { ...plainFrame, path: this.#path };
    const { layers, marksOutput, camera, isBare } = frame.look;
    const pen = penFor(board, frame);
    if (frame.detailed) {
      this.#drawStill(pen, frame, drawGround);
      if (layers.balls) drawPieces(pen, frame, phase, this.#facts.tick);
      frame.stamps.finish(pen, frame);
    } else {
      drawOverview(pen, frame, this.#facts, () => this.#drawStill(pen, frame, drawFlow));
      if (!camera && !isBare) this.#loupe.draw(pen, frame, phase, this.#facts.tick);
    }
    if (marksOutput && this.#marking) drawWrongCells(pen, frame, this.#marking);
    if (frame.detailed) drawAxes(pen, frame);
  }

  /**
   * During a drag all changes on every frame, so a copy is kept only once it has not.
   * @type {(pen: Pen, frame: Frame, draw: (pen: Pen, frame: Frame, hasMore?: boolean) => void) => void}
   */
  #drawStill(pen, frame, draw) {
    const [{ density }, still] = [frame.look, this.#still];
    if (++this.#stillFrames === 1) return draw(pen, frame, true);
    if (this.#stillFrames === 2)
      draw(penFor(still, frame, frame.look.size, !frame.detailed), frame);
    pen.drawImage(still, 0, 0, still.width / density, still.height / density);
  }
}

/** @type {(pen: Pen, frame: Frame) => void} */
function drawFlow(pen, frame) {
  if (frame.look.layers.arrows) drawStreams(pen, frame);
  drawPath(pen, frame);
}
