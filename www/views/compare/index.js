// The Compare view. Counts are asked for one at a time, so the page fills in as they come.

import { computed, effect } from "@preact/signals-core";
import { generate } from "../../app/changes.js";
import { byId, onClick } from "../../app/dom.js";
import { ask } from "../../app/engine.js";
import { enqueueQuietly } from "../../app/queue.js";
import { board, chart, isMarbles, mode, source } from "../../app/state.js";
import { isRecipe, shapesFor } from "../../common/source.js";
import { t } from "../../locales/index.js";
import { drawChart } from "./chart.js";
import { drawTable } from "./table.js";

/** @import { Recipe, Work } from "#wasm" */

const PRESETS = /** @type {const} */ ([
  { name: "snake", recipe: { shape: "snake", rows: 500, cols: 500 } },
  { name: "flipped", recipe: { shape: "snake", rows: 500, cols: 500, flip: true } },
  { name: "random", recipe: { shape: "random", rows: 500, cols: 500 } },
]);
const SIDES = { balls: [4, 8, 16, 32, 64, 128, 250, 500], marbles: [4, 8, 16, 32, 64, 128] };

export function setUpCompare() {
  for (const { name, recipe } of PRESETS) onClick(`preset-${name}`, () => generate(recipe));
  effect(() => {
    const { content, edits } = source.value;
    const shown = PRESETS.find(
      ({ recipe }) => JSON.stringify(recipe) === JSON.stringify(content) && edits.length === 0,
    );
    for (const { name } of PRESETS)
      byId(`preset-${name}`).setAttribute("aria-pressed", String(name === shown?.name));
    byId("preset-point").textContent = shown ? t(`compare.point.${shown.name}`) : "";
  });
  fillTable();
  fillChart();
}

/**
 * Runs `job` while Compare is open, and again whenever a signal that it read at its start changes.
 * @param {(isWanted: () => boolean) => unknown} job
 */
function whileOpen(job) {
  effect(() => {
    let isWanted = true;
    if (mode.value === "compare") job(() => isWanted);
    return () => {
      isWanted = false;
    };
  });
}

function fillTable() {
  whileOpen(async (isWanted) => {
    const shown = board.value;
    if (!shown) return;
    /** @type {Map<string, Work>} */
    const works = new Map();
    drawTable(shown, works);
    for (const id of shown.strategies) {
      const work = await enqueueQuietly(async () => isWanted() && ask("workOnBoard", id));
      if (!work || !isWanted()) return;
      drawTable(shown, works.set(id, work));
    }
  });
}

function fillChart() {
  const [menu, flipBox] = [
    byId("chart-shape", HTMLSelectElement),
    byId("chart-flip", HTMLInputElement),
  ];
  const strategies = computed(() => board.value?.strategies.join() ?? "");
  const shape = computed(
    () => shapesFor(isMarbles.value).find((name) => name === chart.value.shape) ?? "snake",
  );
  const flip = computed(() => chart.value.flip);
  menu.onchange = flipBox.onchange = () => {
    chart.value = { shape: menu.value, flip: flipBox.checked };
  };
  // The chart follows a generated board, so that it and the table tell one story.
  effect(() => {
    const { content } = source.value;
    if (isRecipe(content)) chart.value = { shape: content.shape, flip: Boolean(content.flip) };
  });
  effect(() => {
    menu.replaceChildren(
      ...shapesFor(isMarbles.value).map((name) => new Option(t(`shape.${name}`), name)),
    );
    [menu.value, flipBox.checked] = [shape.value, flip.value];
  });

  whileOpen(async (isWanted) => {
    if (!strategies.value) return;
    const problem = isMarbles.value ? "marbles" : "balls";
    byId("chart-title").textContent = t("compare.chartOf", { shape: t(`shape.${shape.value}`) });
    const kind = { problem, shape: shape.value, flip: flip.value };
    /** @type {import("./chart.js").Line[]} */
    const lines = strategies.value.split(",").map((id) => ({ id, points: [] }));
    drawChart(lines, SIDES[problem], true);
    for (const side of SIDES[problem]) {
      const recipe = /** @type {Recipe} */ ({ ...kind, rows: side, cols: side });
      // Once a line has passed the budget, larger boards would say no more.
      for (const { id, points } of lines.filter(
        ({ points }) => points.at(-1)?.complete !== false,
      )) {
        const work = await enqueueQuietly(
          async () => isWanted() && ask("workOnRecipe", recipe, id),
        );
        if (!work || !isWanted()) return;
        points.push({ side, ...work });
      }
      drawChart(lines, SIDES[problem], side !== SIDES[problem].at(-1));
    }
  });
}
