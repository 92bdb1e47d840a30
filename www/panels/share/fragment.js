// What goes into a link.

import { regionOf } from "../../camera.js";
import { ask } from "../../engine.js";
import { enqueueQuietly } from "../../queue.js";
import { takeSnapshot } from "../../snapshot.js";
import { mode, size, source } from "../../state.js";
import { camera } from "../stage.js";

/**
 * Null if the board is too large.
 * @param {number[]} [range] For an embedded page to play over and over.
 */
export function makeFragment(range) {
  return enqueueQuietly(async () => {
    const view = takeSnapshot();
    // A page that opened on Compare has not measured its board yet.
    if (size.value.width > 0) view.camera &&= regionOf(camera(), size.value);
    // What was pasted in another view is not on show, so it is not sent.
    if (view.mode !== "check") [view.output, view.series] = ["", []];
    const loop =
      range && mode.value === "explain"
        ? await Promise.all(range.map((step) => ask("bookmark", step)))
        : range;
    return ask("link", { source: source.value, view, loop });
  });
}
