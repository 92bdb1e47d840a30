// Work against board size. Both axes are logarithmic, so a steeper line is a higher power.

import catalogue from "#catalogue";
import { byId, svg } from "../../basics/dom.js";
import { language, t } from "../../locales/index.js";
import { onLogScale, powersFor } from "./scale.js";

/** @typedef {{ id: string, points: (import("#wasm").WorkFacts & { side: number })[] }} Line */

const HEIGHT = 280;
/** Narrower than this, a size is written as its side alone. */
const WIDE = 760;
const MARGIN = { left: 58, right: 92, top: 12, bottom: 26 };
const LABEL_HEIGHT = 16;

/**
 * @param {Line[]} lines
 * @param {number[]} sides
 * @param {boolean} isFilling
 */
export function drawChart(lines, sides, isFilling) {
  const chart = byId("chart");
  const compact = new Intl.NumberFormat(language.value, { notation: "compact" });
  const width = Math.max(300, chart.clientWidth);
  const [right, bottom] = [width - MARGIN.right, HEIGHT - MARGIN.bottom];
  const powers = powersFor(lines.flatMap(({ points }) => points.map(({ units }) => units)));
  const span = Math.log(sides[sides.length - 1] / sides[0]);
  /** @param {number} side */
  const xOf = (side) => MARGIN.left + ((right - MARGIN.left) * Math.log(side / sides[0])) / span;
  /** @param {number} units */
  const yOf = (units) => bottom - (bottom - MARGIN.top) * onLogScale(units, powers);
  /** @type {(units: number, className: string) => Element} */
  const rule = (units, className) =>
    svg("line", { x1: MARGIN.left, x2: right, y1: yOf(units), y2: yOf(units), class: className });

  const parts = [];
  for (let power = 0; power <= powers; power += 2) {
    const at = { x: MARGIN.left - 8, y: yOf(10 ** power), class: "end" };
    parts.push(rule(10 ** power, "grid"), svg("text", at, compact.format(10 ** power)));
  }
  for (const side of sides) {
    parts.push(
      svg(
        "text",
        { x: xOf(side), y: bottom + 14, class: "middle" },
        width < WIDE ? String(side) : `${side} × ${side}`,
      ),
    );
  }
  const limitAt = { x: MARGIN.left + 4, y: yOf(catalogue.slowWork) - 9 };
  parts.push(rule(catalogue.slowWork, "limit"), svg("text", limitAt, t("compare.limit")));

  // Names go at the lines' ends, top to bottom, each pushed clear of the one above.
  const ends = lines.flatMap(({ points }, index) =>
    points.slice(-1).map((last) => ({ last, index })),
  );
  let lowestLabel = -Infinity;
  for (const { last, index } of ends.sort((one, other) => other.last.units - one.last.units)) {
    const { id, points } = lines[index];
    const dots = points.map(({ side, units, complete }) => {
      const figure = t(complete ? "number" : "compare.moreThan", { value: units });
      const dot = {
        cx: xOf(side),
        cy: yOf(units),
        r: complete ? 3 : 5,
        class: complete ? "" : "open",
      };
      return svg("circle", dot, svg("title", {}, `${id}, ${side} × ${side}: ${figure}`));
    });
    const y = last.complete
      ? Math.max(yOf(last.units), lowestLabel + LABEL_HEIGHT)
      : yOf(last.units) + 12;
    if (last.complete) lowestLabel = y;
    const name = svg(
      "text",
      { x: xOf(last.side) + 9, y },
      last.complete ? id : t("compare.gaveUp", { id }),
    );
    const path = points.map(({ side, units }) => `${xOf(side)},${yOf(units)}`).join(" ");
    parts.push(
      svg("g", { class: `series-${index}` }, svg("polyline", { points: path }), ...dots, name),
    );
  }

  const frame = {
    viewBox: `0 0 ${width} ${HEIGHT}`,
    role: "img",
    "aria-label": t("compare.chart"),
  };
  chart.replaceChildren(svg("svg", frame, ...parts));
  chart.setAttribute("aria-busy", String(isFilling));
}
