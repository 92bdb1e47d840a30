// What goes into a link.

import { regionOf } from "../common/camera.js";
import { LESSON_LINK } from "../common/link-codec.js";
import { source } from "./board.js";
import { ask } from "./engine.js";
import { camera, size } from "./look.js";
import { enqueueQuietly } from "./queue.js";
import { takeSnapshot } from "./snapshot.js";
import { current } from "./undo.js";
import { view as openedView, timeline } from "./view.js";

/**
 * Null if the board is too large.
 * @param {number[]} [range] For an embedded page to play over and over.
 * @param {import("./embedded.js").Choices} [embed] What an embedded page shows.
 * @param {boolean} [withProgram]
 */
export function makeFragment(range, embed, withProgram = false) {
  return enqueueQuietly(async () => {
    const link = current.value?.link;
    if (link?.startsWith(LESSON_LINK) && !embed) return link;
    const view = takeSnapshot();
    // A page that opened on Compare has not measured its board yet.
    if (size.value.width > 0) view.camera &&= regionOf(camera.value, size.value);
    // What was pasted in another view is not on show, so it is not sent.
    if (!openedView.value.takeOutput) [view.output, view.series, view.passed] = ["", [], []];
    view.program = undefined;
    view.outputOf = undefined;
    view.programRow = undefined;
    // Each visitor answers the questions afresh.
    view.predict &&= [];
    if (withProgram) Object.assign(view, openedView.value.linked?.());
    if (view.output instanceof Blob) view.output = "";
    const loop = range && (await Promise.all(range.map(timeline.value.markOf)));
    return ask("link", { source: source.value, view, loop, embed });
  });
}
