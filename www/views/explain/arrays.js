// The arrays as a table, for those who cannot see the canvas.

import { effect } from "@preact/signals-core";
import { element } from "../../basics/dom.js";
import { t } from "../../locales/index.js";

/** @type {import("./model.js").Panel} */
export function tabulateArrays(table, { facts }) {
  effect(() => {
    const { cells = [], arrays = [] } = facts.value?.excerpt ?? {};
    /** @type {(name: string, values: number[], changed?: number[]) => Element} */
    const row = (name, values, changed = []) =>
      element(
        "tr",
        {},
        element("th", { scope: "row" }, name),
        ...values.map((value, at) =>
          element(
            "td",
            {},
            changed.includes(cells[at]) ? element("mark", {}, String(value)) : String(value),
          ),
        ),
      );
    const shown = arrays.filter(({ name, role }) => name || role === "oldCounts");
    table.replaceChildren(
      row(t(shown[0]?.role === "places" ? "explain.ball" : "explain.cell"), cells),
      ...shown.map(({ name, values, changed }) =>
        row(name || t("explain.oldCounts"), values, changed),
      ),
    );
  });
}
