// An embedded page may play a range over and over, for as long as it is in sight.

import { effect, signal, untracked } from "@preact/signals-core";
import { ask, send } from "./engine.js";
import { enqueue, reconcile } from "./queue.js";
import * as state from "./state.js";

export function setUpEmbedded() {
  document.body.classList.add("embedded");
  const isInSight = signal(false);
  new IntersectionObserver((changes) => {
    isInSight.value = Boolean(changes.at(-1)?.isIntersecting);
  }).observe(document.body);

  // A reader who paused it finds it paused on coming back.
  let shouldPlay = !state.reducedMotion.value;
  let wasInSight = false;
  effect(() => {
    if (!state.loop.value || isInSight.value === wasInSight) return;
    wasInSight = isInSight.value;
    if (!wasInSight) shouldPlay = untracked(() => state.playing.value);
    // After the worker has been told of the loop.
    if (shouldPlay) queueMicrotask(() => send("togglePlay"));
  });
}

/** @param {unknown} ends Two ticks, or in Explain, two bookmarks. */
export function playLoop(ends) {
  state.loop.value = null;
  if (!Array.isArray(ends)) return;
  enqueue(async () => {
    await reconcile();
    const isExplain = state.mode.value === "explain";
    const [from, to] = isExplain
      ? await Promise.all(ends.slice(0, 2).map((end) => ask("locate", end)))
      : ends;
    const isRange = [from, to].every(Number.isInteger) && from >= 0 && from < to;
    if (isRange && to <= state.lastPosition.value) state.loop.value = [from, to];
  });
}
