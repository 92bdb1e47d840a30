// The Explain view: the choice of strategy, and the panels that follow its trace.

import { computed, effect } from "@preact/signals-core";
import { problem } from "../../app/board.js";
import { byId, element, onClick } from "../../app/dom.js";
import { ask, send } from "../../app/engine.js";
import { view } from "../../app/view.js";
import { onCopy } from "../../controls/copy.js";
import { follow } from "../../controls/stage/zoom.js";
import { about, t } from "../../locales/index.js";
import { showArrays } from "./arrays.js";
import { showCounters, showListing, showStack } from "./code.js";
import { explain, prepare, restore, save, strategy, trace } from "./model.js";
import { sentenceFor } from "./sentence.js";
import { showTrees } from "./trees.js";

/** With more phases than this, their marks go without names. */
const MOST_NAMED_PHASES = 6;

/** A whole trace would make a very long GIF. */
const STEPS_OFFERED = 12;

const { outline, facts: stepFacts } = trace;
const position = computed(() => stepFacts.value?.position ?? 0);
const last = computed(() => outline.value?.length ?? 0);
const sentence = sentenceFor(trace);

/** @type {import("../../app/view.js").View} */
export const explainView = {
  id: "explain",
  show: "explain",
  embeds: true,
  timeline: {
    unit: "step",
    position,
    last,
    sentence,
    // A step comes with a sentence to read.
    usualSpeed: () => 0.5,
    usualRange() {
      const from = Math.max(0, Math.min(position.value, last.value - STEPS_OFFERED));
      return [from, Math.min(last.value, from + STEPS_OFFERED)];
    },
    glides: () => stepFacts.value?.ghosts[0]?.[2] === 0,
    markOf: (step) => ask("bookmark", step),
    positionOf: (bookmark) => ask("locate", bookmark),
  },
  describeCell({ cell }) {
    const { cells = [], arrays = [] } = stepFacts.value?.excerpt ?? {};
    const parent = arrays.find(({ role }) => role === "parents")?.values[cells.indexOf(cell)];
    const key = parent === undefined ? "cursor.number" : "cursor.parent";
    return t(key, { number: String(cell), parent: String(parent) });
  },
  prepare,
  save,
  restore,
  setUp() {
    setUpStrategy();
    setUpPhases();
    effect(() => byId("step-sentence").replaceChildren(sentence.value));
    showListing(byId("code"), trace);
    onCopy("copy-code", () => outline.value?.listing ?? "");
    showStack(byId("stack"), trace);
    showCounters(byId("counters"), trace);
    showTrees(byId("trees"), trace);
    showArrays(byId("arrays"), trace);
    followCurrentCell();
  },
};

function followCurrentCell() {
  /** @type {unknown} */
  let followed;
  let followedPosition = 0;
  effect(() => {
    if (view.value !== explainView) followed = undefined;
    if (view.value !== explainView || !stepFacts.value || !outline.value) return;
    // Zoom in once for each trace. After that the zoom is the user's.
    const isFirstLook = followed !== outline.value;
    const { current, position } = stepFacts.value;
    if (!isFirstLook && position === followedPosition) return;
    [followed, followedPosition] = [outline.value, position];
    // By then the trees and arrays have taken their share of the height.
    queueMicrotask(() => follow(current, isFirstLook));
  });
}

function setUpStrategy() {
  const menu = byId("strategy", HTMLSelectElement);
  menu.onchange = () => explain(menu.value);
  effect(() => {
    const ids = problem.value.strategies;
    menu.replaceChildren(
      ...ids.map((id) => new Option(about(id, "name"), id, false, id === strategy.value)),
    );
  });

  onClick("first-mistake", () => send("seek", outline.value?.firstMistake ?? 0));
  effect(() => {
    const { complete = true, length = 0, firstMistake, isWrong } = outline.value ?? {};
    byId("capped").hidden = complete;
    byId("capped").textContent = t(length ? "explain.capped" : "explain.tooLarge", { length });
    byId("legend-link").hidden = byId("legend-root").hidden = !outline.value?.hasParents;
    byId("wrong").hidden = !isWrong;
    byId("wrong-text").textContent = t(
      firstMistake || !complete ? "explain.wrong" : "explain.lucky",
    );
    byId("first-mistake").hidden = !firstMistake;
  });
}

function setUpPhases() {
  onClick("next-cell", () => send("skip", "cell"));
  onClick("next-phase", () => send("skip", "phase"));
  effect(() => {
    const { phases = [], length = 1 } = outline.value ?? {};
    const marks = phases.map(([position, event]) => {
      const name = event.kind === "phase" ? t(`phase.${event.phase}`, event) : "";
      const mark = element("li", { title: name }, phases.length <= MOST_NAMED_PHASES ? name : "");
      const end = phases.find(([later]) => later > position)?.[0] ?? length;
      mark.style.left = `${(100 * position) / length}%`;
      mark.style.width = `${(100 * (end - position)) / length}%`;
      return mark;
    });
    byId("phases").replaceChildren(...marks);
  });
}
