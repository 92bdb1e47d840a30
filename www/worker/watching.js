// What the page asks of the worker to watch a program.

import { Inquiry, Log, Watch } from "#wasm";
import { WatchShow } from "./watch-show.js";

/** @typedef {import("../runner/runner.js").Log & { output: Uint8Array, ending: string, line: number }} Traced */

/** @param {Traced} traced */
const logOf = ({ words, names, texts, output, ending, line, isCapped }) =>
  new Log(words, names, texts, output, isCapped ? "capped" : ending, line);

/**
 * @param {import("./board.js").HeldBoard} board
 * @param {import("./viewport.js").Viewport} viewport
 */
export function watching(board, viewport) {
  /** @type {Inquiry | undefined} */
  let inquiry;
  /** @param {(scene: import("#wasm").Scene) => Watch | undefined} make */
  function show(make) {
    viewport.watch?.free();
    const watch = board.scene && make(board.scene);
    viewport.watch = watch && new WatchShow(watch);
    return viewport.watch?.outline;
  }
  return {
    /**
     * Gives the first board to trace the program on.
     * @param {import("#wasm").Problem} problem
     * @param {boolean} seeksFault
     */
    startInquiry(problem, seeksFault) {
      inquiry?.free();
      inquiry = new Inquiry(problem, seeksFault);
      return inquiry.question();
    },
    /**
     * Gives the next board, if there is one.
     * @param {Traced | undefined} traced
     */
    answerInquiry(traced) {
      inquiry?.answer(traced && logOf(traced));
      return inquiry?.question();
    },
    concludeInquiry: () => ({ arrays: inquiry?.names() ?? [], board: inquiry?.board() }),
    /** @type {(traced: Traced, source: string, isKnownWrong: boolean) => ReturnType<typeof show>} */
    watchTrace: (traced, source, isKnownWrong) =>
      show(
        (scene) => inquiry && Watch.ofTrace(scene, logOf(traced), inquiry, source, isKnownWrong),
      ),
    /** @param {Uint8Array} output */
    watchPrints: (output) => show((scene) => Watch.ofPrints(scene, output)),
    /** @param {import("./watch-show.js").Choice} choice */
    chooseArray(choice) {
      if (viewport.watch) viewport.watch.choice = choice;
      viewport.redraw();
    },
    /** @param {boolean} isForward */
    skipToChange: (isForward) =>
      viewport.play((player) => player.seek(viewport.watch?.nextChange(isForward) ?? 0)),
  };
}
