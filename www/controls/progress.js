// What the worker is busy with, and a way to stop it.

import { effect } from "@preact/signals-core";
import { board } from "../app/board.js";
import { isChanging, openExample, pending, submit } from "../app/changes.js";
import { loadPhase } from "../app/engine.js";
import { busy, cancelAll, skipRestoring } from "../app/queue.js";
import { openView } from "../app/view.js";
import { byId, onClick } from "../basics/dom.js";
import { firstExample } from "../common/examples.js";
import { t } from "../locales/index.js";

const PHASES = ["reading", "solving", "drawing"];

export function setUpProgress() {
  onClick("cancel", cancel);
  effect(() => {
    const [bar, phase] = [byId("progress-bar", HTMLProgressElement), loadPhase.value];
    byId("progress").hidden = !busy.value;
    byId("progress-text").textContent = t(phase ? `progress.${phase}` : "working");
    if (phase) bar.value = (PHASES.indexOf(phase) + 0.5) / PHASES.length;
    else bar.removeAttribute("value");
  });
}

/** Goes back to something that does not need the work that was stopped. */
function cancel() {
  const typed = pending.findLast((change) => "typing" in change);
  const wasViewsWork = !isChanging.value;
  const heldBoard = cancelAll();
  if (!heldBoard && board.value) {
    skipRestoring();
    openExample(firstExample(board.value.reading.problem));
  }
  if (wasViewsWork) openView(null);
  // What is in the text area must not pass for the board on show.
  if (typed) submit({ ...typed });
}
