// All that the checker asks of the worker.

import { Checker } from "#wasm";
import { shortText } from "../../worker/board.js";
import { HeldPipeline } from "./pipeline.js";
import { WatchShow } from "./watch-show.js";
import { WrongCells } from "./wrong-cells.js";

export const SLOW_CHECK_COMMANDS = ["mark", "startChecking", "startWatching", "answerTask"];

/**
 * @param {import("../../worker/board.js").HeldBoard} board
 * @param {import("../../worker/viewport.js").Viewport} viewport
 */
export function checkCommands(board, viewport) {
  const pipeline = new HeldPipeline();
  const watchShow = () => (viewport.added instanceof WatchShow ? viewport.added : undefined);
  return {
    ...pipeline.commands,
    /** @type {(source: string, isKnownWrong: boolean) => import("#wasm").Task | undefined} */
    startWatching: (source, isKnownWrong) =>
      pipeline.start(board.scene && Checker.watch(board.scene, source, isKnownWrong)),
    /** Shows the run that the pipeline has just asked to be played. */
    playWatch() {
      const playback = pipeline.takePlayback();
      viewport.added?.free();
      viewport.added = playback && new WatchShow(playback);
      return watchShow()?.outline;
    },
    /** @param {import("./watch-show.js").Choice} choice */
    chooseArray(choice) {
      const show = watchShow();
      if (show) show.choice = choice;
      viewport.redraw();
    },
    /** @param {boolean} isForward */
    skipToChange: (isForward) =>
      viewport.play((player) => player.seek(watchShow()?.nextChange(isForward) ?? 0)),

    /** @param {string | ArrayBuffer[]} output A short file also comes back as text, to be shown. */
    mark(output) {
      const { roll } = viewport;
      const wrongCells = roll && output.length > 0 ? new WrongCells(roll.scene, output) : undefined;
      roll?.setOverlay(wrongCells);
      viewport.redraw();
      return { facts: wrongCells?.facts() ?? null, text: shortText(output) };
    },
    /** @param {number} cell */
    wrongAt(cell) {
      const { roll } = viewport;
      if (!(roll?.overlay instanceof WrongCells)) return undefined;
      return roll.overlay.at(cell, roll.summary.reading);
    },
  };
}
