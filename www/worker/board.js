// The one board that the worker holds, which all viewports share.

import { Draft, decode, Scene } from "#wasm";
import { LONGEST_TEXT, problemOf } from "../common/source.js";

/** @import { Recipe, Refusal, Summary } from "#wasm" */
/** @import { Source } from "../common/source.js" */

/** @typedef {Summary & { answer: string, answerIsWhole: boolean }} Board */
/** @typedef {{ text: string | null, board?: Board, refusal?: Refusal }} Loaded `text` is null if it cannot be shown. */
/** @typedef {"reading" | "solving" | "drawing"} LoadPhase */

/** @typedef {string | ArrayBuffer | Recipe} Input */
/** @typedef {Pick<Source, "reading" | "rules" | "edits">} Treatment */

const WHOLE_ANSWER_CELLS = 10_000;
const ANSWER_CORNER = 40;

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
   * @param {Input} input
   * @param {Treatment} treatment
   * @param {number} tick
   * @param {boolean} mustFitFile
   * @returns {Loaded}
   */
  load(input, treatment, tick, mustFitFile) {
    this.#announce("reading");
    let { text, draft, refusal } = read(input, treatment, mustFitFile);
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

    if (isRecipe(input) || treatment.edits.length > 0) {
      const written = 2 * cells <= LONGEST_TEXT ? scene.text() : null;
      text = written !== null && written.length <= LONGEST_TEXT ? written : null;
    }
    const answerIsWhole =
      !problemOf(summary.reading).has.answerPerCell || cells <= WHOLE_ANSWER_CELLS;
    const answer = scene.answerCorner(answerIsWhole ? cells : ANSWER_CORNER);
    return { text, board: { ...summary, answer, answerIsWhole } };
  }
}

/**
 * How an input would be read, if it can be. The board on show stays.
 * @param {Input} input
 * @param {Treatment} treatment
 */
export function readingOf(input, treatment) {
  const { draft } = read(input, treatment, false);
  const reading = draft?.reading();
  draft?.free();
  return reading;
}

/**
 * @param {Input} input
 * @returns {input is Recipe}
 */
const isRecipe = (input) => typeof input !== "string" && !(input instanceof ArrayBuffer);

/** @type {(input: Input, treatment: Treatment, mustFitFile: boolean) => { text: string | null, draft?: Draft, refusal?: Refusal }} */
function read(input, { reading, rules, edits }, mustFitFile) {
  let [text, draft] = /** @type {[string | null, Draft?]} */ ([null]);
  try {
    if (isRecipe(input)) {
      draft = Draft.generate(input, { rules, edits });
    } else {
      const given = typeof input === "string" ? input : new Uint8Array(input);
      if (given.length <= LONGEST_TEXT) text = typeof given === "string" ? given : decode(given);
      draft = Draft.read(given, reading, { rules, edits });
    }
    if (mustFitFile) draft.checkLength();
    return { text, draft };
  } catch (thrown) {
    if (thrown instanceof Error) throw thrown;
    draft?.free();
    const refusal = /** @type {Refusal} */ (thrown);
    const isBinaryFile = input instanceof ArrayBuffer && refusal.fault.kind === "binary";
    return { text: isBinaryFile ? null : text, refusal };
  }
}
