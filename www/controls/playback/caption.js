// The current sentence, above the playback controls. Wide screens show it in a panel instead, but
// this is always the one that a screen reader announces.

import { computed, effect } from "@preact/signals-core";
import { byId } from "../../app/dom.js";
import { mode, playing, view } from "../../app/state.js";
import { stepSentence } from "../../views/explain/sentence.js";
import { tickSentence } from "../../views/roll/now.js";

/** Sentences a second. Any faster, and speech would fall ever further behind. */
const FASTEST_SPOKEN = 0.5;

export const sentence = computed(
  () => (mode.value === "explain" ? stepSentence : tickSentence).value,
);

export function setUpCaption() {
  const isSpoken = computed(() => !playing.value || view.value.speed <= FASTEST_SPOKEN);
  effect(() => {
    byId("caption").setAttribute("aria-live", isSpoken.value ? "polite" : "off");
    byId("caption").textContent = sentence.value;
  });
}
