// Everything that the page can ask of the worker.

import { decode, judgeSeries, workOnRecipe, workOnScene } from "#wasm";
import { LONGEST_TEXT } from "../common/source.js";
import { MOST_INFLATED, readLink, writeLink } from "../saving/link-codec.js";
import { bytesOf } from "./board.js";
import { Gif } from "./export/gif.js";
import { takePicture } from "./export/picture.js";

/** @import { Bookmark, Landmark } from "#wasm" */
/** @import { Source } from "../common/source.js" */
/** @import { HeldBoard } from "./board.js" */

/** Well past the longest answer. The start of a longer output is enough to show that it is wrong. */
const LONGEST_OUTPUT = 2 ** 27;
const MOST_PNG_PIXELS = 3000;

export const SLOW_COMMANDS = [
  "load",
  "text",
  "answer",
  "record",
  "copy",
  "mark",
  "workOnBoard",
  "workOnRecipe",
  "pose",
  "addToGif",
];

/**
 * @param {HeldBoard} board
 * @param {import("./viewport.js").Viewport} viewport
 */
export function makeCommands(board, viewport) {
  const gif = new Gif(viewport);
  /** @param {number} position */
  const seek = (position) => viewport.play((player) => player.seek(position));
  return {
    ping() {},
    load: board.load.bind(board),
    copy,
    text: () => new Blob([board.scene?.text(false) ?? ""]),
    answer: () => new Blob([board.scene?.answer() ?? ""]),
    /** @param {number} cell */
    path: (cell) => board.scene?.path(cell),
    /** @type {(skip: number, count: number) => import("#wasm").RootEntry[]} */
    roots: (skip, count) => board.scene?.rootEntries(skip, count) ?? [],

    /** @param {OffscreenCanvas} canvas */
    attach(canvas) {
      viewport.canvas = canvas;
    },
    show: viewport.show.bind(viewport),
    seek,
    /** @param {1 | -1} direction */
    step: (direction) => viewport.play((player) => player.step(direction)),
    togglePlay: () => viewport.play((player, { loop }) => player.toggle(loop)),
    /** @param {number} position Reported at once, not on the next frame. */
    pose(position) {
      seek(position);
      viewport.drawFrame(performance.now());
    },

    record: viewport.record.bind(viewport),
    /** @param {Landmark} landmark */
    skip: (landmark) => seek(viewport.explain?.next(landmark) ?? 0),
    /** @param {number} step */
    bookmark: (step) => viewport.explain?.explanation.bookmark(step),
    /** @param {Bookmark} bookmark */
    locate: (bookmark) => viewport.explain?.explanation.locate(bookmark) ?? 0,

    workOnRecipe,
    /** @param {string} strategy */
    workOnBoard: (strategy) => board.scene && workOnScene(board.scene, strategy),

    /** @param {string | Blob} output A short file also comes back as text, to be shown. */
    async mark(output) {
      const given =
        typeof output === "string"
          ? output
          : new Uint8Array(await output.slice(0, LONGEST_OUTPUT).arrayBuffer());
      const text =
        typeof given === "string" ? given : given.length <= LONGEST_TEXT ? decode(given) : null;
      viewport.redraw();
      return { facts: viewport.roll?.mark(given) ?? null, text };
    },
    /** @param {number} cell */
    wrongAt: (cell) => viewport.roll?.wrongAt(cell),
    judgeSeries,

    /** @param {{ source: Source, view: object, loop?: unknown[] }} contents */
    link: (contents) => link(board, contents),
    readLink,
    /** @param {string} sentence */
    png: (sentence) => takePicture(viewport, sentence, MOST_PNG_PIXELS)?.pen.canvas.convertToBlob(),
    sampleForGif: gif.sample.bind(gif),
    addToGif: gif.add.bind(gif),
    finishGif: gif.finish.bind(gif),
  };
}

/**
 * A file's bytes may be in any encoding, so it goes into a link as the board that was read from it.
 * @param {HeldBoard} board
 * @param {{ source: Source }} contents
 */
function link({ scene, cells }, contents) {
  if (!(contents.source.content instanceof Blob)) return writeLink(contents);
  if (!scene || 2 * cells > MOST_INFLATED) return null;
  const reading = { problem: scene.summary().reading.problem, sizeLine: true };
  const source = { ...contents.source, content: scene.text(false), reading, edits: [] };
  return writeLink({ ...contents, source });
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
