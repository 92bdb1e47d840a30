// The timeline and picture of Roll, and of Check, which adds marks to them.

import { Marking } from "#wasm";
import { rowAndCol } from "../common/camera.js";
import { showsStreams } from "../common/lines.js";
import { drawAxes } from "./draw/axes.js";
import { penFor } from "./draw/frame.js";
import { drawGround } from "./draw/ground.js";
import { Layer } from "./draw/layer.js";
import { Loupe } from "./draw/loupe.js";
import { drawOverview } from "./draw/overview.js";
import { drawPath } from "./draw/path.js";
import { drawPieces } from "./draw/pieces.js";
import { drawStreams } from "./draw/streams.js";
import { drawWrongCells } from "./draw/wrong-cells.js";
import { Player } from "./player.js";

/** @import { Frame, Pen } from "./draw/frame.js" */

export class RollShow {
  /** These stay still while the balls move. The first is for near, and the second for afar. */
  #ground = new Layer("opaque");
  #flow = new Layer("clear");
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
      this.#ground.draw(pen, frame, this.#path, (pen, isCopy) => drawGround(pen, frame, !isCopy));
      if (layers.balls) drawPieces(pen, frame, phase, this.#facts.tick);
      frame.stamps.finish(pen, frame);
    } else {
      const drawStill = () =>
        this.#flow.draw(pen, frame, this.#path, (pen) => drawFlow(pen, frame));
      drawOverview(pen, frame, this.#facts, drawStill);
      if (!camera && !isBare) this.#loupe.draw(pen, frame, phase, this.#facts.tick);
    }
    if (marksOutput && this.#marking) drawWrongCells(pen, frame, this.#marking);
    if (frame.detailed) drawAxes(pen, frame);
  }
}

/** @type {(pen: Pen, frame: Frame) => void} */
function drawFlow(pen, frame) {
  const { look, camera, summary, path } = frame;
  const shownPath = look.highlights ? path : undefined;
  if (look.layers.arrows && showsStreams(camera.k, summary, shownPath)) drawStreams(pen, frame);
  drawPath(pen, frame);
}
