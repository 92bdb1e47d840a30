// An embedded page may play a range over and over, for as long as it is in sight.

import { effect, signal, untracked } from "@preact/signals-core";
import { send } from "./engine.js";
import { lastPosition, loop, playing, playOverAndOver } from "./playback.js";
import { enqueue, reconcile } from "./queue.js";
import { reducedMotion } from "./signals.js";
import { timeline } from "./view.js";

export function setUpEmbedded() {
  document.body.classList.add("embedded");
  const isInSight = signal(false);
  new IntersectionObserver((changes) => {
    isInSight.value = Boolean(changes.at(-1)?.isIntersecting);
  }).observe(document.body);

  // A reader who paused it finds it paused on coming back.
  let shouldPlay = !reducedMotion.value;
  let wasInSight = false;
  effect(() => {
    if (!loop.value || isInSight.value === wasInSight) return;
    wasInSight = isInSight.value;
    if (!wasInSight) shouldPlay = untracked(() => playing.value);
    // After the worker has been told of the loop.
    if (shouldPlay) queueMicrotask(() => send("togglePlay"));
  });
}

/** @param {unknown} ends Two ticks, or in Explain, two bookmarks. */
export function playLoop(ends) {
  playOverAndOver(null);
  if (!Array.isArray(ends)) return;
  enqueue(async () => {
    await reconcile();
    const [from, to] = await Promise.all(ends.slice(0, 2).map(timeline.value.positionOf));
    const isRange = [from, to].every(Number.isInteger) && from >= 0 && from < to;
    if (isRange && to <= lastPosition.value) playOverAndOver([from, to]);
  });
}
