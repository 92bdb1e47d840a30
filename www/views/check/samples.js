// Test boards of the judge's largest size, to download, and which of them have been passed.

import { effect } from "@preact/signals-core";
import { problem, source } from "../../app/board.js";
import { generate } from "../../app/changes.js";
import { byId, element, fillMenu, onClick } from "../../basics/dom.js";
import { downloadBoard } from "../../controls/board/files.js";
import { t } from "../../locales/index.js";
import { isRight, marking, otherOrigin, passed, setPassed } from "./model.js";

/** @type {(name: string) => import("#wasm").Recipe} */
function recipeOf(name) {
  const [shape, flipped] = name.split("-");
  return { ...problem.value.hardest, shape, flip: Boolean(flipped) };
}

/** @param {string} name */
const keyOf = (name) => `${problem.value.id} ${name}`;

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
    const names = options.filter(({ value }) => passed.value.includes(keyOf(value)));
    byId("passed").hidden = names.length === 0;
    byId("passed-count").textContent = t("check.passed", {
      count: names.length,
      of: options.length,
    });
    byId("passed-list").replaceChildren(...names.map(({ text }) => element("li", {}, `✓ ${text}`)));
  });
  onClick("forget-passed", () => setPassed([]));
  marking.subscribe((facts) => {
    const { content, edits } = source.value;
    /** @param {HTMLOptionElement} option */
    const isOnShow = ({ value }) =>
      Object.entries(recipeOf(value)).every(
        ([key, it]) => Reflect.get(Object(content), key) === it,
      );
    const sample =
      facts && !otherOrigin.value && edits.length === 0 && [...menu.options].find(isOnShow);
    if (!sample) return;
    const others = passed.value.filter((key) => key !== keyOf(sample.value));
    setPassed(isRight(facts) ? [...others, keyOf(sample.value)] : others);
  });
  effect(() => {
    menu.value = problem.value.hardest.shape;
  });

  // The board becomes the current one, so that the program's output can be dropped straight back.
  onClick("sample-in", async () => {
    const name = `${menu.value}.in`;
    const outcome = await generate(recipeOf(menu.value));
    if (outcome && !outcome.refusal) downloadBoard(name);
  });
}
