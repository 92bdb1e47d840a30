// The tabs, and which parts of the page each one shows.

import { effect } from "@preact/signals-core";
import { byId, onClick } from "../app/dom.js";
import { editing, isMarbles, MODES, mode, source } from "../app/state.js";
import { hasJudgeRules } from "../common/source.js";

export function setUpViews() {
  for (const name of MODES) {
    onClick(`tab-${name}`, () => {
      mode.value = name;
    });
  }
  effect(() => {
    document.body.dataset.mode = mode.value;
    for (const name of MODES) {
      byId(`tab-${name}`).setAttribute("aria-pressed", String(name === mode.value));
    }
    for (const node of document.querySelectorAll("[data-view]")) {
      node.toggleAttribute("hidden", !node.getAttribute("data-view")?.includes(mode.value));
    }
    editing.value = false;
  });
  effect(() => {
    const differs = !isMarbles.value && !hasJudgeRules(source.value);
    byId("not-judge").hidden = !differs || mode.value !== "roll";
    for (const id of ["neighbours", "toward"])
      byId(id, HTMLSelectElement).disabled = mode.value !== "roll";
    byId("own-rules").hidden = !differs || mode.value === "roll";
  });
}
