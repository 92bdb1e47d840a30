// One sentence on what the current tick did.

import { computed, effect } from "@preact/signals-core";
import { byId } from "../../app/dom.js";
import { board, isMarbles, roll } from "../../app/state.js";
import { t } from "../../locales/index.js";

export const tickSentence = computed(() => {
  const facts = roll.value?.facts;
  if (!facts || !board.value) return "";
  return t((isMarbles.value ? aboutMarbles : aboutBalls)(facts, board.value.lastTick), facts);
});

export function setUpNow() {
  effect(() => {
    byId("now").textContent = tickSentence.value;
  });
}

/** @typedef {(facts: import("#wasm").TickFacts, lastTick: number) => import("../../locales/index.js").Key} Choice */

/** @type {Choice} */
function aboutBalls({ tick }, lastTick) {
  if (lastTick === 0) return "now.balls.still";
  if (tick === 0) return "now.balls.start";
  return tick === lastTick ? "now.balls.end" : "now.balls.tick";
}

/** @type {Choice} */
function aboutMarbles({ tick, moved, vanished, left }, lastTick) {
  if (lastTick === 0) return "now.marbles.still";
  if (vanished > 0) return "now.marbles.tick";
  if (left === 0) return "now.marbles.none";
  if (tick === 0) return "now.marbles.start";
  return moved === 0 ? "now.marbles.alone" : "now.marbles.calm";
}
