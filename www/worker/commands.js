// Everything that the page can ask of the worker.

import { checkSize, Draft, decode, reviewSeries, Scene, workOnRecipe, workOnScene } from "#wasm";
import { isRecipe, LONGEST_TEXT } from "../common/source.js";
import { MOST_INFLATED, readLink, writeLink } from "../saving/link-codec.js";
import { addToGif, finishGif, sampleForGif } from "./export/gif.js";
import { takePicture } from "./export/picture.js";
import * as screen from "./viewport.js";

/** @import { Refusal, Summary } from "#wasm" */
/** @import { Source } from "../common/source.js" */

/** @typedef {Summary & { answer: string, answerIsWhole: boolean }} Board */
/** @typedef {{ text: string | null, board?: Board, refusal?: Refusal }} Loaded `text` is null if it cannot be shown. */

const WHOLE_ANSWER_CELLS = 10_000;
const ANSWER_CORNER = 40;
/** Well past the longest answer. The start of a longer output is enough to show that it is wrong. */
const LONGEST_OUTPUT = 2 ** 27;
const ALIGNED_CELLS = 2_500;
const MOST_PNG_PIXELS = 3000;

export const SLOW_COMMANDS = [
  "load",
  "text",
  "answer",
  "record",
  "copy",
  "check",
  "workOnBoard",
  "workOnRecipe",
  "pose",
  "addToGif",
];

/** @type {Scene | undefined} */
let scene;
let cells = 0;

/** @typedef {"reading" | "solving" | "drawing"} Stage */
/** @type {(stage: Stage) => void} */
let announce;

/** @param {typeof announce} listener */
export function onStage(listener) {
  announce = listener;
}

export const patience = () => 3 + cells / 1e6;

export const commands = {
  ping() {},
  attach: screen.attach,
  show: screen.show,
  seek: screen.seek,
  step: screen.step,
  togglePlay: screen.togglePlay,
  skip: screen.skip,
  record: screen.record,
  bookmark: screen.bookmark,
  locate: screen.locate,
  pose: screen.pose,
  sampleForGif,
  addToGif,
  finishGif,
  /** @param {string} sentence */
  png: (sentence) => takePicture(sentence, MOST_PNG_PIXELS)?.pen.canvas.convertToBlob(),
  link,
  readLink,
  load,
  copy,
  check,
  wrongAt: screen.wrongAt,
  reviewSeries,
  workOnRecipe,
  /** @param {string} strategy */
  workOnBoard: (strategy) => scene && workOnScene(scene, strategy),
  text: () => new Blob([scene?.text(false) ?? ""]),
  answer: () => new Blob([scene?.answer() ?? ""]),
  /** @param {number} cell */
  path: (cell) => scene?.path(cell),
  /** @type {(skip: number, count: number) => import("#wasm").RootEntry[]} */
  roots: (skip, count) => scene?.rootEntries(skip, count) ?? [],
};

/**
 * Shows a board at `tick`. If it is refused, the board before it stays.
 * @param {Source} source
 * @param {number} tick
 * @returns {Promise<Loaded>}
 */
async function load({ content, reading, rules, edits }, tick) {
  /** @type {string | null} */
  let text = null;
  let draft;
  announce("reading");
  try {
    if (isRecipe(content)) {
      draft = Draft.generate(content, { rules, edits });
    } else {
      const input = typeof content === "string" ? content : await bytesOf(content);
      if (input.length <= LONGEST_TEXT) text = typeof input === "string" ? input : decode(input);
      draft = Draft.read(input, reading, { rules, edits });
    }
  } catch (thrown) {
    if (thrown instanceof Error) throw thrown;
    const refusal = /** @type {Refusal} */ (thrown);
    const isBinaryFile = content instanceof Blob && refusal.fault.kind === "binary";
    return { text: isBinaryFile ? null : text, refusal };
  }

  announce("solving");
  screen.clear();
  scene = new Scene(draft);
  const summary = scene.summary();
  const { rows, cols, problem } = summary.reading;
  cells = rows * cols;
  announce("drawing");
  screen.present(scene, summary, tick);

  if (isRecipe(content) || edits.length > 0) {
    const written = 2 * cells <= LONGEST_TEXT ? scene.text(cells <= ALIGNED_CELLS) : null;
    text = written !== null && written.length <= LONGEST_TEXT ? written : null;
  }
  const answerIsWhole = problem === "marbles" || cells <= WHOLE_ANSWER_CELLS;
  const answer = scene.answerCorner(answerIsWhole ? cells : ANSWER_CORNER);
  return { text, board: { ...summary, answer, answerIsWhole } };
}

/**
 * A file's bytes may be in any encoding, so it goes into a link as the board that was read from it.
 * @param {{ source: Source, view: object, loop?: unknown[] }} contents
 */
function link(contents) {
  if (!(contents.source.content instanceof Blob)) return writeLink(contents);
  if (!scene || 2 * cells > MOST_INFLATED) return null;
  const reading = { problem: scene.summary().reading.problem, sizeLine: true };
  const source = { ...contents.source, content: scene.text(false), reading, edits: [] };
  return writeLink({ ...contents, source });
}

/**
 * Marks an output. A short file also comes back as text, to be shown.
 * @param {string | Blob} output
 */
async function check(output) {
  if (typeof output === "string") return { review: screen.mark(output), text: output };
  const bytes = new Uint8Array(await output.slice(0, LONGEST_OUTPUT).arrayBuffer());
  return { review: screen.mark(bytes), text: bytes.length <= LONGEST_TEXT ? decode(bytes) : null };
}

/**
 * A File only points at the disk. Undo and storage need the bytes as they are now.
 * @param {File} file
 * @returns {Promise<Blob | null>} Null if it cannot be read.
 */
async function copy(file) {
  try {
    return new Blob([await bytesOf(file)]);
  } catch (thrown) {
    // A file past the limit is refused by its size alone, when it is loaded.
    return thrown instanceof Error ? null : file;
  }
}

/** @param {Blob} blob */
async function bytesOf(blob) {
  checkSize(blob.size);
  return new Uint8Array(await blob.arrayBuffer());
}
