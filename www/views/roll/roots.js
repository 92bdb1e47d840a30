// The roots or loops, fullest first, a page at a time.

import { effect, signal } from "@preact/signals-core";
import { board } from "../../app/board.js";
import { ask, ignoreLoss } from "../../app/engine.js";
import { byId, element, onClick } from "../../basics/dom.js";
import { swatch } from "../../common/palette.js";
import { findCell } from "../../controls/stage/zoom.js";
import { cellName, t } from "../../locales/index.js";

const PAGE = 50;

export function setUpRoots() {
  const listed = signal({
    of: board.value,
    entries: /** @type {import("#wasm").RootEntry[]} */ ([]),
  });

  /** @param {typeof listed.value.entries} before */
  async function listMore(before) {
    const of = board.value;
    const more = await ask("roots", before.length, PAGE).catch(ignoreLoss);
    if (more && of === board.value) listed.value = { of, entries: [...before, ...more] };
  }
  effect(() => void listMore([]));
  onClick("more-roots", () => listMore(listed.value.entries));

  effect(() => {
    const { of, entries } = listed.value;
    if (!of) return;
    const count = of.rootCount;
    byId("roots").replaceChildren(...entries.map((entry) => item(entry, of.reading)));
    byId("roots-title").textContent = t(`roots.${of.reading.problem}`, { count });
    byId("more-roots").hidden = entries.length >= count;
  });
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
    element("b", {}, t(`roots.total.${grid.problem}`, { total })),
  );
  return element("li", {}, button);
}
