// Everything that the page can ask of the worker.

import { decode, workOnRecipe, workOnScene } from "#wasm";
import { checkCommands, SLOW_CHECK_COMMANDS } from "../check/worker/commands.js";
import { readLink } from "../common/link-codec.js";
import { isAnotherBoard, readingOf } from "./board.js";
import { Gif } from "./export/gif.js";
import { takePicture } from "./export/picture.js";
import { thumbnail } from "./export/thumbnail.js";
import { linkTo } from "./link.js";

/** @import { Bookmark, Landmark } from "#wasm" */
/** @import { Source } from "../common/source.js" */
/** @import { Shot } from "./export/picture.js" */
/** @import { HeldBoard } from "./board.js" */

const MOST_PNG_PIXELS = 3000;
const PREVIEW_PIXELS = 1000;

export const SLOW_COMMANDS = [
  "load",
  "text",
  "answer",
  "record",
  "call",
  "questions",
  "readingOf",
  "isAnotherBoard",
  "link",
  "png",
  "preview",
  "thumbnail",
  "workOnBoard",
  "workOnRecipe",
  "pose",
  "addToGif",
  ...SLOW_CHECK_COMMANDS,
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
    readingOf,
    /** @param {string | ArrayBuffer[]} input */
    isAnotherBoard: (input) => isAnotherBoard(input, board.scene?.summary().reading),
    decode,
    text: () => new Blob([board.scene?.text() ?? ""]),
    answer: () => new Blob([board.scene?.answer() ?? ""]),
    /** @param {number} cell */
    path: (cell) => board.scene?.path(cell),
    /** @type {(skip: number, count: number) => import("#wasm").RootEntry[]} */
    roots: (skip, count) => board.scene?.rootEntries(skip, count) ?? [],

    /** @type {(pane: string, canvas: OffscreenCanvas) => void} */
    attach: (pane, canvas) => void Reflect.set(viewport.canvases, pane, canvas),
    cellAt: viewport.cellAt.bind(viewport),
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

    pause: () => viewport.pause(),
    /** Sends the status now, not on the next frame. */
    report: () => viewport.drawFrame(performance.now()),

    record: viewport.record.bind(viewport),
    /** @param {import("#wasm").OwnCall[]} calls */
    call(calls) {
      viewport.redraw();
      return viewport.explain?.call(calls) ?? null;
    },
    questions: () => viewport.explain?.questions() ?? [],
    /** @param {Landmark} landmark */
    skip: (landmark) => seek(viewport.explain?.next(landmark) ?? 0),
    /** @param {number} step */
    bookmark: (step) => viewport.explain?.bookmark(step),
    /** @param {Bookmark} bookmark */
    locate: (bookmark) => viewport.explain?.locate(bookmark) ?? 0,

    workOnRecipe,
    /** @param {string} strategy */
    workOnBoard: (strategy) => board.scene && workOnScene(board.scene, strategy),

    ...checkCommands(board, viewport),

    /** @param {{ source: Source, view: object, loop?: unknown[], embed?: object }} contents */
    link: (contents) => linkTo(board, contents),
    readLink,
    /** @param {Shot} shot */
    png: (shot) => takePicture(viewport, shot, MOST_PNG_PIXELS)?.pen.canvas.convertToBlob(),
    /** @param {Shot} shot */
    preview: (shot) =>
      takePicture(viewport, shot, PREVIEW_PIXELS)?.pen.canvas.transferToImageBitmap(),
    thumbnail,
    sampleForGif: gif.sample.bind(gif),
    addToGif: gif.add.bind(gif),
    finishGif: gif.finish.bind(gif),
  };
}
