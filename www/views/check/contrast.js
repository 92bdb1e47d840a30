// A possible mistake: its explanation, and the right and the mistaken movement side by side.

import { element, svg } from "../../basics/dom.js";
import { rowAndCol } from "../../common/camera.js";
import { aboutMistake, t } from "../../locales/index.js";

/** @import { Contrast, Movement } from "#wasm" */
/** @import { Grid } from "../../common/camera.js" */

const CELL = 34;

/** @param {string} id */
export const describeMistake = (id) =>
  element("p", {}, element("b", {}, aboutMistake(id, "name")), " ", aboutMistake(id, "why"));

/**
 * @param {Contrast} contrast
 * @param {Grid} grid
 */
export function contrastFigure(contrast, grid) {
  const { mistake, tick, cells, right, wrong } = contrast;
  const [top, left] = rowAndCol(cells[0], grid).map((index) => index + 1);
  const isPart = cells.length < grid.rows * grid.cols;
  const when = tick === undefined ? "check.atEnd" : tick === 0 ? "check.atStart" : "check.atTick";
  /** @type {(key: "check.right" | "check.mistaken", own: Movement, other: Movement) => Element} */
  const side = (key, own, other) =>
    element("figure", {}, element("figcaption", {}, t(key)), picture(contrast, own, other, grid));
  return element(
    "li",
    {},
    describeMistake(mistake),
    element(
      "div",
      { className: "row" },
      side("check.right", right, wrong),
      side("check.mistaken", wrong, right),
    ),
    element(
      "p",
      { className: "hint" },
      t(when, { tick }),
      isPart ? ` ${t("check.corner", { top, left })}` : "",
    ),
  );
}

/**
 * What differs from `other` is in the accent colour.
 * @param {Contrast} contrast
 * @param {Movement} own
 * @param {Movement} other
 * @param {Grid} grid
 */
function picture({ cells, heights, tick }, own, other, grid) {
  const [top, left] = rowAndCol(cells[0], grid);
  /** @param {number} cell */
  const centre = (cell) => {
    const [row, col] = rowAndCol(cell, grid);
    return [(col - left + 0.5) * CELL, (row - top + 0.5) * CELL + 3];
  };
  const [width, height] = centre(cells[cells.length - 1]).map(
    (end) => Math.ceil(end / CELL) * CELL,
  );

  const tiles = cells.map((cell, index) => {
    const [x, y] = centre(cell).map((middle) => Math.floor(middle / CELL) * CELL);
    const digits = String(heights[index]);
    const fontSize = Math.min(9, 46 / digits.length);
    return [
      svg("rect", { x: x + 1, y: y + 1, width: CELL - 2, height: CELL - 2, rx: 3 }),
      svg("text", { x: x + 3, y: y + 7, "font-size": fontSize, class: "height" }, digits),
    ];
  });
  const arrows = own.moves.map(([from, to]) => {
    const [[x, y], [toX, toY]] = [centre(from), centre(to)];
    const tip = Math.hypot(toX - x, toY - y) - 10;
    const transform = `translate(${x} ${y}) rotate(${(Math.atan2(toY - y, toX - x) * 180) / Math.PI})`;
    const isShared = other.moves.some((move) => move[0] === from && move[1] === to);
    return svg("path", {
      d: `M2 0H${tip}m-4-3 4 3-4 3`,
      transform,
      class: isShared ? "" : "differs",
    });
  });
  const piles = cells.flatMap((cell, index) => {
    const count = own.counts[index];
    if (count === 0) return [];
    const [x, y] = centre(cell);
    const label = tick === undefined ? String(count) : "";
    const text = svg("text", { x, y, "font-size": Math.min(10, 22 / (label.length || 1)) }, label);
    const look = { class: count === other.counts[index] ? "" : "differs" };
    return [svg("g", look, svg("circle", { cx: x, cy: y, r: 8 }), text)];
  });
  return svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, width, "aria-hidden": "true" },
    ...tiles.map(([floor]) => floor),
    ...arrows,
    ...tiles.map(([, height]) => height),
    ...piles,
  );
}
