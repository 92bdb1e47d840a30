// Time in ticks, with one sentence on what each did.

import { computed } from "@preact/signals-core";
import { board, problem } from "../../app/board.js";
import { roll, tick } from "../../app/playback.js";
import { t } from "../../locales/index.js";

const MOST_GLIDING_TICKS = 40;
const SENTENCES = { balls: aboutBalls, marbles: aboutMarbles };

const last = computed(() => board.value?.lastTick ?? 0);

/** @type {import("../../app/view.js").Timeline} */
export const ticks = {
  unit: "tick",
  position: tick,
  last,
  sentence: computed(() => {
    const facts = roll.value?.facts;
    if (!facts || !board.value) return "";
    const told = t(SENTENCES[problem.value.id](facts, last.value), { ...board.value, ...facts });
    return facts.swaps > 0 ? `${told} ${t("now.marbles.swaps", facts)}` : told;
  }),
  usualSpeed: () => (last.value > 100 ? 0 : last.value > 20 ? 4 : 1),
  usualRange: () => [0, last.value],
  glides: (positions) => positions <= MOST_GLIDING_TICKS,
  markOf: async (tick) => tick,
  positionOf: async (tick) => tick,
};

/** @typedef {(facts: import("#wasm").TickFacts, lastTick: number) => import("../../locales/index.js").Key} SentenceChooser */

/** @type {SentenceChooser} */
function aboutBalls({ tick }, lastTick) {
  if (lastTick === 0) return "now.balls.still";
  if (tick === 0) return board.value?.hasLongPath ? "now.balls.long" : "now.balls.start";
  return tick === lastTick ? "now.balls.end" : "now.balls.tick";
}

/** @type {SentenceChooser} */
function aboutMarbles({ tick, moved, vanished, left }, lastTick) {
  if (lastTick === 0) return "now.marbles.still";
  if (vanished > 0) return "now.marbles.tick";
  if (left === 0) return "now.marbles.none";
  if (tick === 0) return "now.marbles.start";
  return moved === 0 ? "now.marbles.alone" : "now.marbles.calm";
}
