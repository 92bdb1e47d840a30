// Each signal has one owner: the module that makes it. Others read it, and change it only through
// that module's functions.

import { signal } from "@preact/signals-core";

/**
 * A signal for all to read, and the one function that sets it.
 * @template T
 * @param {T} first
 * @returns {[import("@preact/signals-core").ReadonlySignal<T>, (value: T) => void]}
 */
export function owned(first) {
  const held = signal(first);
  return [
    held,
    (value) => {
      held.value = value;
    },
  ];
}

/** @param {string} query */
function media(query) {
  const list = matchMedia(query);
  const [matches, set] = owned(list.matches);
  list.addEventListener("change", () => set(list.matches));
  return matches;
}

export const dark = media("(prefers-color-scheme: dark)");
export const reducedMotion = media("(prefers-reduced-motion: reduce)");
