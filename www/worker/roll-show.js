// The Roll view's timeline and picture.

import { drawAxes } from "./axes.js";
import { penFor } from "./frame.js";
import { drawGround } from "./ground.js";
import { drawOverview } from "./overview.js";
import { drawPieces } from "./pieces.js";
import { Player } from "./player.js";

/** The cells, which stay still while the balls glide over them. */
const ground = new OffscreenCanvas(1, 1);

export class RollShow {
  #groundIsStale = true;
  /** @type {import("#wasm").Path | undefined} */
  #path;
  #facts;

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

  invalidate() {
    this.#groundIsStale = true;
  }

  /** @param {import("../state.js").View} view */
  update({ hovered, selected }) {
    this.#facts = this.scene.seek(Math.ceil(this.player.position));
    const traced = hovered ?? selected;
    if (traced !== this.#path?.cell)
      this.#path = traced === null ? undefined : this.scene.path(traced);
    return { tick: this.player.tick, facts: { ...this.#facts, piles: [] }, path: this.#path };
  }

  /**
   * @param {OffscreenCanvas} canvas
   * @param {import("./frame.js").Frame} plainFrame
   * @param {number} phase
   */
  draw(canvas, plainFrame, phase) {
    const frame = { ...plainFrame, path: this.#path };
    const { density, layers } = frame.view;
    const pen = penFor(canvas, frame);
    if (!frame.detailed) return drawOverview(pen, frame, this.#facts);

    if (this.#groundIsStale) drawGround(penFor(ground, frame), frame);
    this.#groundIsStale = false;
    pen.drawImage(ground, 0, 0, ground.width / density, ground.height / density);
    if (layers.balls) drawPieces(pen, frame, phase, this.#facts.tick);
    drawAxes(pen, frame);
  }
}
