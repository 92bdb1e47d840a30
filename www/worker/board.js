// The one board that the worker holds, which all viewports share.

import { checkSize, Draft, decode, Scene } from "#wasm";
import { isRecipe, LONGEST_TEXT, problemOf } from "../common/source.js";

/** @import { Refusal, Summary } from "#wasm" */
/** @import { Source } from "../common/source.js" */

/** @typedef {Summary & { answer: string, answerIsWhole: boolean }} Board */
/** @typedef {{ text: string | null, board?: Board, refusal?: Refusal }} Loaded `text` is null if it cannot be shown. */
/** @typedef {"reading" | "solving" | "drawing"} LoadPhase */

const WHOLE_ANSWER_CELLS = 10_000;
const ANSWER_CORNER = 40;
const ALIGNED_CELLS = 2_500;

export class HeldBoard {
  /** @type {Scene | undefined} */
  scene;
  cells = 0;
  #viewports;
  #announce;

  /**
   * @param {import("./viewport.js").Viewport[]} viewports
   * @param {(phase: LoadPhase) => void} announce
   */
  constructor(viewports, announce) {
    this.#viewports = viewports;
    this.#announce = announce;
  }

  /**
   * Shows a board at `tick`. If it is refused, the board before it stays.
   * @param {Source} source
   * @param {number} tick
   * @returns {Promise<Loaded>}
   */
  async load(source, tick) {
    this.#announce("reading");
    let { text, draft, refusal } = await read(source);
    if (!draft) return { text, refusal };

    this.#announce("solving");
    // The old board goes first, so that the new one can take its memory.
    for (const viewport of this.#viewports) viewport.clear();
    this.scene?.free();
    const scene = new Scene(draft);
    const summary = scene.summary();
    const cells = summary.reading.rows * summary.reading.cols;
    [this.scene, this.cells] = [scene, cells];
    this.#announce("drawing");
    for (const viewport of this.#viewports) viewport.present(scene, summary, tick);

    if (isRecipe(source.content) || source.edits.length > 0) {
      const written = 2 * cells <= LONGEST_TEXT ? scene.text(cells <= ALIGNED_CELLS) : null;
      text = written !== null && written.length <= LONGEST_TEXT ? written : null;
    }
    const answerIsWhole =
      !problemOf(summary.reading).has.answerPerCell || cells <= WHOLE_ANSWER_CELLS;
    const answer = scene.answerCorner(answerIsWhole ? cells : ANSWER_CORNER);
    return { text, board: { ...summary, answer, answerIsWhole } };
  }
}

/**
 * @param {Source} source
 * @returns {Promise<{ text: string | null, draft?: Draft, refusal?: Refusal }>}
 */
async function read({ content, reading, rules, edits }) {
  /** @type {string | null} */
  let text = null;
  try {
    if (isRecipe(content)) return { text, draft: Draft.generate(content, { rules, edits }) };
    const input = typeof content === "string" ? content : await bytesOf(content);
    if (input.length <= LONGEST_TEXT) text = typeof input === "string" ? input : decode(input);
    return { text, draft: Draft.read(input, reading, { rules, edits }) };
  } catch (thrown) {
    if (thrown instanceof Error) throw thrown;
    const refusal = /** @type {Refusal} */ (thrown);
    const isBinaryFile = content instanceof Blob && refusal.fault.kind === "binary";
    return { text: isBinaryFile ? null : text, refusal };
  }
}

/** @param {Blob} blob */
export async function bytesOf(blob) {
  checkSize(blob.size);
  return new Uint8Array(await blob.arrayBuffer());
}
