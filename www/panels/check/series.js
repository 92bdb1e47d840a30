// Marbles: a few small boards whose answers, together, tell the mistakes apart.

import { effect } from "@preact/signals-core";
import { byId, element } from "../../dom.js";
import { ask } from "../../engine.js";
import { aboutMistake, t } from "../../locales/index.js";
import { enqueueQuietly } from "../../queue.js";
import { isMarbles, mode } from "../../state.js";
import { onCopy } from "../copy.js";

export function setUpSeries() {
  const list = byId("series");
  const fields = () => [...list.querySelectorAll("input")];

  async function refresh() {
    const found = await enqueueQuietly(() =>
      ask(
        "reviewSeries",
        fields().map(({ value }) => value),
      ),
    );
    if (!found) return;
    if (list.children.length === 0) found.boards.forEach(addBoard);

    const given = found.verdicts.filter(({ kind }) => kind !== "nothing");
    const wrong = given.filter(({ kind }) => kind !== "right").length;
    for (const [index, verdict] of found.verdicts.entries()) {
      const mark = list.children[index].querySelector("output");
      const key =
        verdict.kind === "right" || verdict.kind === "wrongCount" ? verdict.kind : "unreadable";
      mark?.replaceChildren(verdict.kind === "nothing" ? "" : t(`series.${key}`, verdict));
    }
    const remaining = found.boards.length - given.length;
    const lead =
      wrong === 0
        ? "series.allRight"
        : found.mistakes.length === 0
          ? "series.noMatch"
          : "series.match";
    const result = byId("series-result");
    result.hidden = given.length === 0;
    result.replaceChildren(
      t(lead, { count: given.length }),
      ...found.mistakes.map((id) =>
        element("p", {}, element("b", {}, aboutMistake(id, "name")), " ", aboutMistake(id, "why")),
      ),
      remaining > 0 ? element("p", {}, t("series.remaining", { remaining })) : "",
    );
  }

  /**
   * @param {string} text
   * @param {number} index
   */
  function addBoard(text, index) {
    const name = t("series.board", { number: index + 1 });
    const id = `copy-series-${index}`;
    const field = element("input", { type: "text", inputMode: "numeric", oninput: refresh });
    field.ariaLabel = t("series.field", { name });
    field.placeholder = t("series.placeholder");
    const board = element("details", {}, element("summary", {}, name), element("pre", {}, text));
    list.append(
      element("li", {}, board, element("button", { id }, t("copy")), field, element("output", {})),
    );
    onCopy(id, async () => text);
  }

  effect(() => {
    if (mode.value === "check" && isMarbles.value && list.children.length === 0) refresh();
  });
}
