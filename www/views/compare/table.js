// Every strategy's work and deepest recursion on the current board.

import { byId, element } from "../../app/dom.js";
import { explain } from "../../app/state.js";
import { about, t } from "../../locales/index.js";
import { powersFor, share, TIME_LIMIT_WORK } from "./scale.js";

/** @import { Summary, Work } from "#wasm" */

const PYTHON_DEPTH = 1000;
const DEPTH_POWERS = 6;

/**
 * @param {Summary} board
 * @param {Map<string, Work>} works Those counted so far.
 */
export function drawTable({ strategies, reading, lastTick }, works) {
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
 * @param {Work | undefined} work
 * @param {number} powers
 */
function measures(work, powers) {
  if (!work) return [element("td", { colSpan: 2, className: "hint" }, t("compare.counting"))];
  const { units, deepest, complete } = work;
  const isSlow = !complete || units > TIME_LIMIT_WORK;
  const isDeep = deepest > PYTHON_DEPTH;
  return [
    bar(
      t(complete ? "number" : "compare.moreThan", { value: units }),
      isSlow && t("compare.slow"),
      share(units, powers),
      share(TIME_LIMIT_WORK, powers),
    ),
    deepest === 0
      ? element("td", { className: "hint" }, t("compare.noRecursion"))
      : bar(
          t(complete ? "number" : "compare.atLeast", { value: deepest }),
          isDeep && t("compare.deep"),
          share(deepest, DEPTH_POWERS),
          share(PYTHON_DEPTH, DEPTH_POWERS),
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
