// What the worker is busy with, and a way to stop it.

import { effect } from "@preact/signals-core";
import { byId, onClick } from "../app/dom.js";
import { cancel } from "../app/engine.js";
import { busy, isCancellable, stage } from "../app/state.js";
import { t } from "../locales/index.js";

const STAGES = ["reading", "solving", "drawing"];

export function setUpProgress() {
  onClick("cancel", cancel);
  effect(() => {
    const bar = byId("progress-bar", HTMLProgressElement);
    byId("progress").hidden = !busy.value;
    byId("cancel").hidden = !isCancellable.value;
    byId("progress-text").textContent = t(stage.value ? `progress.${stage.value}` : "working");
    if (stage.value) bar.value = (STAGES.indexOf(stage.value) + 0.5) / STAGES.length;
    else bar.removeAttribute("value");
  });
}
