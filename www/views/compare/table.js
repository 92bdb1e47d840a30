// Every strategy's work and deepest recursion on the current board.

import catalogue from "#catalogue";
import { byId, element } from "../../app/dom.js";
import { problemOf } from "../../common/source.js";
import { about, t } from "../../locales/index.js";
import { explain } from "../explain/model.js";
import { onLogScale, powersFor } from "./scale.js";

/** @import { Summary, WorkFacts } from "#wasm" */

const DEPTH_POWERS = 6;

/**
 * @param {Summary} board
 * @param {Map<string, WorkFacts>} works Those counted so far.
 */
export function drawTable({ reading, lastTick }, works) {
  const { strategies } = problemOf(reading);
  const facts = { ...reading, cells: reading.rows * reading.cols, lastTick, rounds: lastTick + 1 };
  const powers = powersFor([...works.values()].map(({ units }) => units));
  byId("compare-title").textContent = t(`compare.title.${reading.problem}`, facts);
  byId("works").setAttribute("aria-busy", String(works.size < strategies.length));
  byId("works").replaceChildren(
    ...strategies.map((id, index) => {
      const name = element(
        "button",
        { className: "link", onclick: () => explain(id) },
        about(id, "name"),
      );
      const heading = element("th", { scope: "row", className: `series-${index}` }, name);
      heading.append(element("p", { className: "hint" }, about(id, "cost", facts)));
      const row = element("tr", {}, heading, ...measures(works.get(id), powers));
      row.dataset.strategy = id;
      return row;
    }),
  );
}

/**
 * @param {WorkFacts | undefined} work
 * @param {number} powers
 */
function measures(work, powers) {
  if (!work) return [element("td", { colSpan: 2, className: "hint" }, t("compare.counting"))];
  const { units, deepest, complete, isSlow, isDeep } = work;
  return [
    bar(
      t(complete ? "number" : "compare.moreThan", { value: units }),
      isSlow && t("compare.slow"),
      onLogScale(units, powers),
      onLogScale(catalogue.slowWork, powers),
    ),
    !deepest
      ? element(
          "td",
          { className: "hint" },
          t(deepest === 0 && !complete ? "compare.notReached" : "compare.noRecursion"),
        )
      : bar(
          t(complete ? "number" : "compare.atLeast", { value: deepest }),
          isDeep && t("compare.deep", catalogue),
          onLogScale(deepest, DEPTH_POWERS),
          onLogScale(catalogue.pythonDepth, DEPTH_POWERS),
        ),
  ];
}

/**
 * @param {string} figure
 * @param {string | false} warning
 * @param {number} length
 * @param {number} limit
 */
function bar(figure, warning, length, limit) {
  const track = element("div", { className: "bar" });
  track.style.setProperty("--length", `${100 * Math.min(1, length)}%`);
  track.style.setProperty("--limit", `${100 * limit}%`);
  const cell = element("td", { className: warning ? "over" : "" }, element("b", {}, figure));
  cell.append(warning ? element("em", {}, warning) : "", track);
  return cell;
}
