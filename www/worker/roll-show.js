// The timeline and picture of Roll.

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
  /**
   * What another view draws on top.
   * @type {{ draw: (pen: Pen, frame: Frame) => void, free: () => void } | undefined}
   */
  overlay;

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
    this.overlay?.free();
  }

  /** @param {RollShow["overlay"]} overlay */
  setOverlay(overlay) {
    this.overlay?.free();
    this.overlay = overlay;
  }

  /** @param {import("../app/look.js").Look} look */
  update({ hasOverlay, hovered, selected }) {
    this.#facts = this.scene.seek(Math.ceil(this.player.position));
    const traced = hasOverlay ? selected : (hovered ?? selected);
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
    const { layers, hasOverlay, camera, isBare } = frame.look;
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
    if (hasOverlay) this.overlay?.draw(pen, frame);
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
