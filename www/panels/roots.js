// The roots or loops, fullest first, a page at a time.

import { effect } from "@preact/signals-core";
import { byId, element, onClick } from "../dom.js";
import { ask, ignoreLoss } from "../engine.js";
import { cellName, t } from "../locales/index.js";
import { swatch } from "../palette.js";
import { board } from "../state.js";
import { findCell } from "./stage.js";

const PAGE = 50;

export function setUpRoots() {
  const list = byId("roots");

  /** @param {number} skip */
  async function showPage(skip) {
    const shown = board.value;
    if (!shown) return;
    const entries = await ask("roots", skip, PAGE).catch(ignoreLoss);
    if (!entries || shown !== board.value) return;
    list.replaceChildren(...[...list.children].slice(0, skip));
    list.append(...entries.map((entry) => item(entry, shown.reading)));
    byId("roots-title").textContent = t(`roots.${shown.reading.problem}`, {
      count: shown.rootCount,
    });
    byId("more-roots").hidden = list.children.length >= shown.rootCount;
  }

  effect(() => void showPage(0));
  onClick("more-roots", () => showPage(list.children.length));
}

/**
 * @param {import("#wasm").RootEntry} entry
 * @param {import("#wasm").Reading} grid
 */
function item({ cell, partner, height, total, hue }, grid) {
  const names = {
    cell: cellName(cell, grid),
    partner: cellName(partner, grid),
    height: String(height),
  };
  const chip = element("i", { className: "swatch" });
  chip.style.background = swatch(hue);
  const button = element(
    "button",
    { onclick: () => findCell(cell) },
    chip,
    element("span", {}, t(partner === cell ? "roots.root" : "roots.loop", names)),
    element(
      "b",
      {},
      t(grid.problem === "balls" ? "roots.ballCount" : "roots.marbleCount", { total }),
    ),
  );
  return element("li", {}, button);
}
