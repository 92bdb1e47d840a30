// The timeline and pictures of a user's program: one of its arrays, and beside it what is right.

import { ease, penFor } from "../../worker/draw/frame.js";
import { LEAST_LEVEL_HEIGHT, layOutTrees } from "../../worker/draw/tree-layout.js";
import { drawTrees, TREE_CAPTION } from "../../worker/draw/trees.js";
import { Player } from "../../worker/player.js";
import { drawOwn, drawRight, focusOf } from "./watched.js";
import { drawWrongMove } from "./wrong-move.js";

/** @import { Frame } from "../../worker/draw/frame.js" */

/**
 * @typedef {object} Choice
 * @property {number | undefined} array None shows the visits.
 * @property {import("#wasm").Role} role
 * @property {Record<"own" | "links" | "end" | "tick", string>} titles "#" stands for the tick.
 * @property {import("./wrong-move.js").Labels & { mustBe: string }} labels "#" stands for a count.
 */

const LONGEST_GLIDE_SECONDS = 0.6;

export class WatchShow {
  /** @type {Choice | undefined} */
  choice;
  #watch;
  #reported = -1;

  /** @param {import("#wasm").Playback} watch */
  constructor(watch) {
    this.#watch = watch;
    this.outline = watch.outline();
    this.player = new Player(this.outline.length, 0, LONGEST_GLIDE_SECONDS);
  }

  free() {
    this.#watch.free();
  }

  /** @param {boolean} isForward */
  nextChange(isForward) {
    return this.#watch.nextChange(this.choice?.array ?? 0, this.player.tick, isForward);
  }

  update() {
    if (this.#reported === this.player.tick) return undefined;
    this.#reported = this.player.tick;
    this.#watch.seek(this.player.tick);
    return this.#watch.step();
  }

  /**
   * @param {import("../../worker/viewport.js").Canvases} canvases
   * @param {Frame} usualFrame
   * @param {number} phase
   */
  draw({ board, grids, trees }, usualFrame, phase) {
    if (!this.choice) return undefined;
    const frame = { ...usualFrame, firstNumber: this.outline.firstNumber };
    const { array, role, titles, labels } = this.choice;
    const { panes } = frame.look;
    const step = Math.ceil(this.player.position);
    const along = ease(phase);
    const room = { ...panes.trees, height: panes.trees.height - TREE_CAPTION };
    /** @param {number} position */
    const pictureAt = (position) => {
      this.#watch.seek(position);
      return this.#watch.picture(
        array,
        role,
        Math.max(0, Math.floor(room.height / LEAST_LEVEL_HEIGHT)),
      );
    };
    const picture = pictureAt(step);
    const { firstWrong } = this.outline;
    const wrongHere = step === firstWrong?.step ? firstWrong : undefined;
    const wrongCells = wrongHere && wrongHere.array === array ? wrongHere.wrongCells : [];
    const isVisits = array === undefined;
    const shown = { picture, role, along, wrongCells, isVisits, mustBe: labels.mustBe };
    const wrongMove = wrongHere?.arrows;
    if (board && wrongMove) drawWrongMove(penFor(board, frame), frame, wrongMove, labels);
    else if (board) drawOwn(penFor(board, frame), frame, shown, titles.own);
    if (grids && panes.grids.width) {
      const when =
        picture.tick === undefined ? titles.end : titles.tick.replace("#", String(picture.tick));
      drawRight(
        penFor(grids, frame, panes.grids),
        frame,
        shown,
        role === "parents" || shown.isVisits ? titles.links : when,
      );
    }
    if (!trees || !panes.trees.width || picture.trees.length === 0) return undefined;
    const earlier = along < 1 ? pictureAt(Math.max(0, step - 1)) : picture;
    const [before, now] = [earlier, picture].map((it) => layOutTrees(it.trees, room, frame.grid));
    const pen = penFor(trees, frame, panes.trees);
    return { trees: drawTrees(pen, frame, focusOf(picture), [before, now], along) };
  }
}
