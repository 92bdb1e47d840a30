// The Explain view: the choice of strategy, and the panels that follow its trace.

import { effect } from "@preact/signals-core";
import { byId, element, onClick } from "../../app/dom.js";
import { send } from "../../app/engine.js";
import { board, explain, mode, outline, stepFacts, strategy } from "../../app/state.js";
import { follow } from "../../controls/stage/zoom.js";
import { about, t } from "../../locales/index.js";
import { setUpArrays } from "./arrays.js";
import { setUpCode } from "./code.js";
import { setUpSentence } from "./sentence.js";
import { setUpTrees } from "./trees.js";

/** With more phases than this, their marks go without names. */
const MOST_NAMED_PHASES = 6;

export function setUpExplain() {
  setUpStrategy();
  setUpPhases();
  setUpSentence();
  setUpCode();
  setUpTrees();
  setUpArrays();

  /** @type {unknown} */
  let followed;
  let followedPosition = 0;
  effect(() => {
    if (mode.value !== "explain") followed = undefined;
    if (mode.value !== "explain" || !stepFacts.value || !outline.value) return;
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
    const ids = board.value?.strategies ?? [];
    menu.replaceChildren(
      ...ids.map((id) => new Option(about(id, "name"), id, false, id === strategy.value)),
    );
  });

  onClick("first-mistake", () => send("seek", outline.value?.firstMistake ?? 0));
  effect(() => {
    const { complete = true, length = 0, firstMistake, strategy } = outline.value ?? {};
    byId("capped").hidden = complete;
    byId("capped").textContent = t("explain.capped", { length });
    byId("legend-link").hidden = byId("legend-root").hidden = !outline.value?.hasParents;
    byId("wrong").hidden = strategy !== "in-place";
    byId("wrong-text").textContent = t(firstMistake ? "explain.wrong" : "explain.lucky");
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
