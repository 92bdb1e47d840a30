// What the page asks of the worker to watch a program.

import { Log, probe, Study, Watch } from "#wasm";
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
  /** @type {Study | undefined} */
  let study;
  /** @param {(scene: import("#wasm").Scene) => Watch | undefined} make */
  function show(make) {
    viewport.watch?.free();
    const watch = board.scene && make(board.scene);
    viewport.watch = watch && new WatchShow(watch);
    study = undefined;
    return viewport.watch?.outline;
  }
  return {
    probe,
    /** @type {(input: string, traced: Traced | undefined) => string[] | null} */
    study(input, traced) {
      study?.free();
      study = traced && new Study(input, logOf(traced));
      return study?.names() ?? null;
    },
    /** @type {(traced: Traced, source: string) => ReturnType<typeof show>} */
    watchTrace: (traced, source) =>
      show((scene) => Watch.ofTrace(scene, logOf(traced), study, source)),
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
