// Marbles: a few small boards whose answers, together, tell the mistakes apart.

import { effect, signal } from "@preact/signals-core";
import { problem } from "../../app/board.js";
import { ask } from "../../app/engine.js";
import { enqueueQuietly } from "../../app/queue.js";
import { byId, element, showText } from "../../basics/dom.js";
import { onCopy } from "../../controls/copy.js";
import { t } from "../../locales/index.js";
import { describeMistake } from "./contrast.js";
import { enterSeries, seriesOutputs } from "./model.js";

/** @import { SeriesFacts } from "#wasm" */

const judged = signal(/** @type {SeriesFacts | null} */ (null));

/** @param {() => boolean} isOpen */
export function setUpSeries(isOpen) {
  effect(() => {
    const outputs = seriesOutputs.value;
    if (isOpen() && !problem.value.has.answerPerCell) judge(outputs);
  });
  effect(() => {
    if (judged.value) showResult(judged.value);
  });
}

/** @param {string[]} outputs */
async function judge(outputs) {
  const { id } = problem.value;
  const found = await enqueueQuietly(() => ask("judgeSeries", id, outputs));
  if (!found) return;
  if (!judged.value) found.boards.forEach(addBoard);
  judged.value = found;
}

/**
 * @param {string} text
 * @param {number} index
 */
function addBoard(text, index) {
  const summary = element("summary", {});
  const copy = element("button", { id: `copy-series-${index}` });
  const field = element("input", { type: "text", inputMode: "numeric" });
  const mark = element("output", {});
  const board = element("details", {}, summary, element("pre", {}, text));
  byId("series").append(element("li", {}, board, copy, field, mark));
  onCopy(copy.id, () => text);
  field.oninput = () => {
    enterSeries([...byId("series").querySelectorAll("input")].map(({ value }) => value));
  };
  effect(() => showText(field, seriesOutputs.value[index] ?? ""));

  effect(() => {
    const name = t("series.board", { number: index + 1 });
    summary.textContent = name;
    copy.textContent = t("copy");
    field.ariaLabel = t("series.field", { name });
    field.placeholder = t("series.placeholder");
  });
  effect(() => {
    const verdict = judged.value?.verdicts[index];
    const kind = verdict?.kind ?? "nothing";
    const key = kind === "right" || kind === "wrongCount" ? kind : "unreadable";
    mark.textContent = kind === "nothing" ? "" : t(`series.${key}`, verdict);
  });
}

/** @param {SeriesFacts} facts */
function showResult({ boards, verdicts, mistakes }) {
  const given = verdicts.filter(({ kind }) => kind === "right" || kind === "wrongCount");
  const remaining = boards.length - given.length;
  const diagnosis = mistakes.length === 0 ? "series.noMatch" : "series.match";
  const isRight = given.every(({ kind }) => kind === "right");
  const result = byId("series-result");
  result.hidden = given.length === 0;
  result.replaceChildren(
    t(isRight ? "series.allRight" : diagnosis, { count: given.length }),
    ...mistakes.map(describeMistake),
    remaining > 0 ? element("p", {}, t("series.remaining", { remaining })) : "",
  );
}
