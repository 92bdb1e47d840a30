// The Explain view's timeline and picture.

import { Explanation } from "#wasm";
import { drawAxes } from "./draw/axes.js";
import { penFor } from "./draw/frame.js";
import { drawCells, drawHeights } from "./draw/ground.js";
import { drawSelection } from "./draw/marks.js";
import { drawPixels } from "./draw/overview.js";
import { drawLinks } from "./draw/parent-arrows.js";
import { drawAttention, drawCounts, drawLabels, drawMovement } from "./draw/trace-overlay.js";
import { Player } from "./player.js";

export class ExplainShow {
  #scene;
  /** @type {import("#wasm").StepFacts | undefined} */
  #facts;
  #factsKey = "";

  /**
   * @param {import("#wasm").Scene} scene
   * @param {string} strategy
   * @param {import("#wasm").Bookmark | null} bookmark
   */
  constructor(scene, strategy, bookmark) {
    this.#scene = scene;
    this.explanation = new Explanation(scene, strategy);
    this.outline = this.explanation.outline();
    this.player = new Player(this.outline.length, this.explanation.locate(bookmark));
  }

  free() {
    this.explanation.free();
  }

  /** @param {import("#wasm").Landmark} landmark */
  next(landmark) {
    return this.explanation.nextLandmark(this.player.tick, landmark);
  }

  /**
   * The facts are sent only when they change, as the page rebuilds its panels from them.
   * @param {import("../app/look.js").Look} look
   */
  update({ selected, columns }) {
    const step = this.player.tick;
    const key = [step, selected, columns].join();
    if (key === this.#factsKey) return undefined;
    this.#factsKey = key;
    this.explanation.seek(step);
    this.#facts = this.explanation.facts(this.#scene, selected, columns);
    return this.#facts;
  }

  /**
   * @param {OffscreenCanvas} canvas
   * @param {import("./draw/frame.js").Frame} plainFrame
   * @param {number} glide
   */
  draw(canvas, plainFrame, glide) {
    const [facts, frame] = [this.#facts, { ...plainFrame, showsTrace: true }];
    if (!facts) return;
    const { scene, area, look } = frame;
    // A step back shows its result at once; only steps forward are acted out.
    const phase = this.player.position > facts.position ? 1 : glide;
    const pen = penFor(canvas, frame);
    if (frame.detailed) {
      const colours = scene.colours(area, look.layers);
      const parents = this.outline.hasParents ? this.explanation.parents(scene, area) : undefined;
      drawCells(pen, frame, colours);
      if (parents && look.layers.arrows) drawLinks(pen, frame, facts, parents, phase);
      drawMovement(pen, frame, facts);
      if (frame.numberSize) drawHeights(pen, frame, colours);
      drawLabels(pen, frame, facts, parents);
      if (look.layers.balls) drawCounts(pen, frame, this.explanation.balls(scene, area));
    } else {
      drawPixels(pen, frame, false);
    }
    drawAttention(pen, frame, facts);
    drawSelection(pen, frame);
    drawAxes(pen, frame);
  }
}
