// Test boards of the judge's largest size, to download.

import { effect } from "@preact/signals-core";
import { generate } from "../../app/changes.js";
import { byId, fillMenu, onClick } from "../../app/dom.js";
import { isMarbles } from "../../app/state.js";
import { shapesFor } from "../../common/source.js";
import { downloadBoard } from "../../controls/board/files.js";
import { t } from "../../locales/index.js";

export function setUpSamples() {
  const menu = byId("sample", HTMLSelectElement);
  effect(() => {
    const options = shapesFor(isMarbles.value).flatMap((shape) => {
      const name = t(`shape.${shape}`);
      return [
        new Option(name, shape),
        new Option(t("check.flipped", { name }), `${shape}-flipped`),
      ];
    });
    fillMenu(menu, options);
  });
  effect(() => {
    menu.value = isMarbles.value ? "plateaus" : "snake";
  });

  /** @returns {import("#wasm").Recipe} */
  const recipe = () => {
    const [shape, flipped] = menu.value.split("-");
    const flip = Boolean(flipped);
    if (isMarbles.value) return { problem: "marbles", shape, flip, rows: 20, cols: 20, ticks: 100 };
    return { shape, flip, rows: 500, cols: 500 };
  };
  // The board becomes the current one, so that the program's output can be dropped straight back.
  onClick("sample-in", async () => {
    const name = `${menu.value}.in`;
    if (await generate(recipe())) downloadBoard(name);
  });
}
