// Puts a board on show. changes.js decides which, and keeps the history.

import { batch } from "@preact/signals-core";
import { complain, showBoard, showBoardText, showRefusal } from "./board.js";
import { tick } from "./playback.js";
import { loadInWorker } from "./queue.js";
import { hover } from "./selection.js";
import { restoreSnapshot, takeSnapshot } from "./snapshot.js";

/** @import { Source } from "../common/source.js" */
/** @import { Snapshot } from "./snapshot.js" */

/**
 * If the source is refused, nothing changes.
 * @param {Source} source
 * @param {Snapshot} view What is to differ from the present view.
 * @param {boolean} [mustFitFile]
 */
export async function load(source, view, mustFitFile) {
  const wanted = "tick" in view ? view.tick : tick.value;
  const loaded = await loadInWorker(source, Number.isInteger(wanted) ? wanted : 0, mustFitFile);
  const { board } = loaded;
  if (!board) return loaded;
  batch(() => {
    showBoard(source, board);
    for (const clear of [showRefusal, complain, hover]) clear(null);
    restoreSnapshot({ ...takeSnapshot(), ...view });
  });
  return loaded;
}

/**
 * Shows an entry from history, storage or a link, with its text.
 * @param {Pick<import("./undo.js").Entry, "source" | "refused">} entry
 * @param {Snapshot} view
 */
export async function loadEntry({ source, refused }, view) {
  const loaded = await load(source, view);
  if (!loaded.board) return loaded;
  const { text, refusal } = refused ? await load(refused, view) : loaded;
  batch(() => {
    showBoardText(text);
    if (refused && refusal) showRefusal({ ...refusal, source: refused });
  });
  return loaded;
}
