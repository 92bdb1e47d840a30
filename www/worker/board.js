// The one board that the worker holds.

import { decode, ParsedBoard, Scene } from "#wasm";
import { JUDGE_RULES, LONGEST_TEXT, problemOf } from "../common/source.js";

/** @import { Recipe, Refusal, Summary } from "#wasm" */
/** @import { Source } from "../common/source.js" */

/** @typedef {Summary & { answer: string, answerIsWhole: boolean }} Board */
/** @typedef {{ text: string | null, board?: Board, refusal?: Refusal }} Loaded `text` is null if it cannot be shown. */
/** @typedef {"reading" | "solving" | "drawing"} LoadPhase */

/** @typedef {string | ArrayBuffer[] | Recipe} Input */
/** @typedef {Pick<Source, "reading" | "rules" | "edits">} Treatment */

const WHOLE_ANSWER_CELLS = 10_000;
const ANSWER_CORNER = 40;

export class HeldBoard {
  /** @type {Scene | undefined} */
  scene;
  cells = 0;
  #viewport;
  #announce;

  /**
   * @param {import("./viewport.js").Viewport} viewport
   * @param {(phase: LoadPhase) => void} announce
   */
  constructor(viewport, announce) {
    this.#viewport = viewport;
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
    const { text, parsed, refusal } = read(input, treatment, mustFitFile);
    if (!parsed) return { text, refusal };

    this.#announce("solving");
    // The old board goes first, so that the new one can take its memory.
    this.#viewport.clear();
    this.scene?.free();
    const scene = new Scene(parsed);
    const summary = scene.summary();
    this.scene = scene;
    this.cells = summary.reading.rows * summary.reading.cols;

    this.#announce("drawing");
    this.#viewport.present(scene, summary, tick);
    const hasOneNumber = !problemOf(summary.reading).has.answerPerCell;
    const answerIsWhole = hasOneNumber || this.cells <= WHOLE_ANSWER_CELLS;
    const answer = scene.answerCorner(answerIsWhole ? this.cells : ANSWER_CORNER);
    const isAsGiven = !isRecipe(input) && treatment.edits.length === 0;
    return {
      text: isAsGiven ? text : shortTextOf(scene, this.cells),
      board: { ...summary, answer, answerIsWhole },
    };
  }
}

/**
 * Null if it is too long to show.
 * @param {Scene} scene
 * @param {number} cells
 */
function shortTextOf(scene, cells) {
  // Each cell takes a digit and a space, so a large board need not be written out to know.
  if (2 * cells > LONGEST_TEXT) return null;
  return shortText(scene.text());
}

/**
 * A browser optimises a wasm function only between calls, so a first large board would run slowly from
 * start to end. This takes small ones through all of it.
 */
export function warmUp() {
  const unchanged = { rules: {}, edits: [] };
  for (const shape of ["random", "terrain"]) {
    const scene = new Scene(ParsedBoard.generate({ shape, rows: 200, cols: 200 }, unchanged));
    scene.seek(2);
    ParsedBoard.read(scene.text(), {}, unchanged).free();
    scene.free();
  }
}

/**
 * Null if it is too long to show. A file that short comes in one part.
 * @param {string | ArrayBuffer[]} given
 */
export function shortText(given) {
  if (typeof given === "string") return given.length <= LONGEST_TEXT ? given : null;
  const bytes = new Uint8Array(given[0] ?? []);
  return bytes.length <= LONGEST_TEXT ? decode(bytes) : null;
}

/** @param {unknown} thrown */
function asRefusal(thrown) {
  if (thrown instanceof Error) throw thrown;
  return /** @type {Refusal} */ (thrown);
}

/**
 * How an input would be read, if it can be. The board on show stays.
 * @param {Input} input
 * @param {Treatment} treatment
 */
export function readingOf(input, treatment) {
  const { parsed } = read(input, treatment, false);
  const reading = parsed?.reading();
  parsed?.free();
  return reading;
}

/**
 * Tells a board from an output. A board has a size line, or else heights that all differ.
 * @param {string | ArrayBuffer[]} input
 * @param {import("#wasm").Reading} [onShow]
 */
export function isAnotherBoard(input, onShow) {
  const unchanged = { rules: JUDGE_RULES, edits: [] };
  const reading = readingOf(input, { ...unchanged, reading: {} });
  if (!reading) return false;
  const grid = readingOf(input, { ...unchanged, reading: { problem: "balls", sizeLine: false } });
  const hasShapeOfAnswer =
    onShow?.problem === "balls" && grid?.rows === onShow.rows && grid.cols === onShow.cols;
  if (hasShapeOfAnswer) return false;
  if (reading.sizeLine) return true;
  const numbers = shortText(input)?.match(/-?\d+/g) ?? [];
  const allDiffer = numbers.length > 0 && new Set(numbers).size === numbers.length;
  return allDiffer && reading.rows > 1 && reading.cols > 1;
}

/**
 * @param {Input} input
 * @returns {input is Recipe}
 */
const isRecipe = (input) => typeof input !== "string" && !Array.isArray(input);

/** @type {(input: Input, treatment: Treatment, mustFitFile: boolean) => { text: string | null, parsed?: ParsedBoard, refusal?: Refusal }} */
function read(input, { reading, rules, edits }, mustFitFile) {
  /** @type {string | null} */
  let text = null;
  /** @type {ParsedBoard | undefined} */
  let parsed;
  try {
    if (isRecipe(input)) {
      parsed = ParsedBoard.generate(input, { rules, edits });
    } else {
      text = shortText(input);
      parsed = ParsedBoard.read(input, reading, { rules, edits });
    }
    if (mustFitFile) parsed.checkLength();
    return { text, parsed };
  } catch (thrown) {
    const refusal = asRefusal(thrown);
    parsed?.free();
    const isBinaryFile = Array.isArray(input) && refusal.fault.kind === "binary";
    return { text: isBinaryFile ? null : text, refusal };
  }
}
