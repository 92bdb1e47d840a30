// What the worker is busy with, and a way to stop it.

import { effect } from "@preact/signals-core";
import { isCancellable } from "../app/changes.js";
import { byId, onClick } from "../app/dom.js";
import { cancel, loadPhase } from "../app/engine.js";
import { busy } from "../app/queue.js";
import { t } from "../locales/index.js";

const PHASES = ["reading", "solving", "drawing"];

export function setUpProgress() {
  onClick("cancel", cancel);
  effect(() => {
    const bar = byId("progress-bar", HTMLProgressElement);
    byId("progress").hidden = !busy.value;
    byId("cancel").hidden = !isCancellable.value;
    byId("progress-text").textContent = t(
      loadPhase.value ? `progress.${loadPhase.value}` : "working",
    );
    if (loadPhase.value) bar.value = (PHASES.indexOf(loadPhase.value) + 0.5) / PHASES.length;
    else bar.removeAttribute("value");
  });
}
