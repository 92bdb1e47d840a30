// Small pictures of boards. Each is drawn when it comes into sight.

import { ask } from "../../app/engine.js";
import { look } from "../../app/look.js";
import { enqueueQuietly, forWorker } from "../../app/queue.js";
import { element, showImage } from "../../basics/dom.js";
import { dark } from "../../basics/signals.js";

/** @import { Source } from "../../common/source.js" */

/** @type {WeakMap<Element, { source: Source, drawnDark?: boolean }>} */
const thumbnails = new WeakMap();

const observer = new IntersectionObserver((changes) => {
  for (const { target, isIntersecting } of changes) {
    if (isIntersecting && target instanceof HTMLCanvasElement) draw(target);
  }
});

/** @param {Source} source */
export function thumbnailOf(source) {
  const canvas = element("canvas", { className: "thumbnail", ariaHidden: "true" });
  thumbnails.set(canvas, { source });
  observer.observe(canvas);
  return canvas;
}

/** @param {HTMLCanvasElement} canvas */
async function draw(canvas) {
  const thumbnail = thumbnails.get(canvas);
  if (!thumbnail || thumbnail.drawnDark === dark.value) return;
  const { content, reading, rules, edits } = thumbnail.source;
  const image = await enqueueQuietly(async () => {
    // Its menu may have closed while it waited.
    if (canvas.offsetParent === null) return undefined;
    const input = await forWorker(content);
    if (input === null) return undefined;
    return ask("thumbnail", input, { reading, rules, edits }, look.value);
  });
  if (!image) return;
  thumbnail.drawnDark = dark.value;
  showImage(canvas, image);
}
