// Test boards of the judge's largest size, to download.

import { effect } from "@preact/signals-core";
import { problem } from "../../app/board.js";
import { generate } from "../../app/changes.js";
import { byId, fillMenu, onClick } from "../../app/dom.js";
import { downloadBoard } from "../../controls/board/files.js";
import { t } from "../../locales/index.js";

export function setUpSamples() {
  const menu = byId("sample", HTMLSelectElement);
  effect(() => {
    const options = problem.value.shapes.flatMap((shape) => {
      const name = t(`shape.${shape}`);
      return [
        new Option(name, shape),
        new Option(t("check.flipped", { name }), `${shape}-flipped`),
      ];
    });
    fillMenu(menu, options);
  });
  effect(() => {
    menu.value = problem.value.hardest.shape;
  });

  /** @returns {import("#wasm").Recipe} */
  const recipe = () => {
    const [shape, flipped] = menu.value.split("-");
    return { ...problem.value.hardest, shape, flip: Boolean(flipped) };
  };
  // The board becomes the current one, so that the program's output can be dropped straight back.
  onClick("sample-in", async () => {
    const name = `${menu.value}.in`;
    const outcome = await generate(recipe());
    if (outcome && !outcome.refusal) downloadBoard(name);
  });
}
