// The card above the board: a stop's words, how its task is going, and the way on.

import { effect, signal } from "@preact/signals-core";
import { isBalls, problem } from "../app/board.js";
import { openExample } from "../app/changes.js";
import { quiz } from "../app/look.js";
import { backToOwn } from "../app/opening.js";
import { position, stepFacts } from "../app/playback.js";
import { busy } from "../app/queue.js";
import { selected } from "../app/selection.js";
import { openView, view } from "../app/view.js";
import { byId, onClick } from "../basics/dom.js";
import { firstExample } from "../common/examples.js";
import { t } from "../locales/index.js";
import { forgetStop, fragmentOf, LESSONS, stop } from "./stops.js";

/** @import { Stop } from "./stops.js" */

/** @param {Stop | undefined} next After the last, it is the user's turn. */
const go = (next) =>
  next
    ? location.assign(`#${fragmentOf(next)}`)
    : openExample(firstExample(problem.value.id)).then(() => openView("check"));

/** Until something has happened, the sentence would only compete with the task. */
function hushCaption() {
  const { bookmark, state } = (view.value.show === "explain" && stepFacts.value) || {};
  const isUntouched =
    position.value === 0 || (state?.event.kind === "phase" && bookmark?.phase === "count");
  document.body.classList.toggle(
    "hushed",
    Boolean(stop.value) && isUntouched && !quiz.value?.picked,
  );
}

export function setUpLesson() {
  const all = LESSONS.flat();
  for (const id of ["lesson-start", "lesson-offer"])
    onClick(id, () => go(LESSONS[isBalls.value ? 0 : 1][0]));
  for (const [id, offset] of Object.entries({ "lesson-back": -1, "lesson-next": 1 })) {
    onClick(id, () => stop.value && go(all[all.indexOf(stop.value) + offset]));
  }
  onClick("lesson-close", () => forgetStop() ?? backToOwn());
  effect(hushCaption);

  const done = signal(/** @type {Stop | undefined} */ (undefined));
  effect(() => {
    const now = stop.value;
    if (now && !busy.value && (now.isDone?.() ?? now.cell === selected.value)) done.value = now;
  });
  stop.subscribe((now) => {
    done.value = undefined;
    if (now) scrollTo(0, 0);
  });
  effect(() => {
    const now = stop.value;
    document.body.classList.toggle("learning", Boolean(now));
    document.body.dataset.stop = now?.id ?? "";
    byId("lesson").hidden = !now;
    if (!now) return;
    const stops = LESSONS.find((stops) => stops.includes(now)) ?? [];
    const isDone = done.value === now;
    const isMissed = !isDone && now.cell !== undefined && selected.value !== null;
    /** @param {string} part */
    const words = (part) =>
      t(/** @type {import("../locales/index.js").Key} */ (`lesson.${now.id}.${part}`));
    byId("lesson-title").textContent =
      `${stops.indexOf(now) + 1}/${stops.length} ${words("title")}`;
    byId("lesson-text").textContent = words("text");
    byId("lesson-task").textContent = isDone
      ? `✓ ${words("done")}`
      : isMissed
        ? `✗ ${words("miss")}`
        : `▸ ${words("task")}`;
    byId("lesson-task").className = isDone ? "done" : "";
    byId("lesson-back", HTMLButtonElement).disabled = now === all[0];
    byId("lesson-next").className = isDone ? "primary" : "";
    const isLast = now === stops.at(-1);
    byId("lesson-next").textContent = t(
      now === all.at(-1) ? "lesson.finish" : isLast ? "problem.marbles" : "lesson.next",
    );
  });
}
