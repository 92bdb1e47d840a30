// The examples, as small pictures.

import { effect } from "@preact/signals-core";
import catalogue from "#catalogue";
import { source } from "../../app/board.js";
import { openExample } from "../../app/changes.js";
import { ask, ignoreLoss } from "../../app/engine.js";
import { look } from "../../app/look.js";
import { byId, element, showImage } from "../../basics/dom.js";
import { dark } from "../../basics/signals.js";
import { EXAMPLES, exampleSource, isExample } from "../../common/examples.js";
import { t } from "../../locales/index.js";
import { revealBoard } from "../stage/stage.js";

export function setUpExamples() {
  const names = catalogue.problems.flatMap(({ id }) => Object.keys(EXAMPLES[id])).filter(isExample);
  for (const name of names) {
    const [picture, label] = [element("canvas", { ariaHidden: "true" }), element("span", {})];
    const example = exampleSource(name);
    const onclick = () => openExample(example).then(revealBoard);
    const button = element("button", { type: "button", value: name, onclick }, picture, label);
    byId("examples").append(button);
    effect(() => {
      label.textContent = t(`example.${name}`);
      button.ariaCurrent = String(source.value.example === name);
    });

    /** @type {boolean | undefined} */
    let drawnDark;
    byId("board-menu").addEventListener("toggle", async () => {
      if (drawnDark === dark.value || example.content instanceof Blob) return;
      drawnDark = dark.value;
      const image = await ask("thumbnail", example.content, example, look.value).catch(ignoreLoss);
      if (image) showImage(picture, image);
      else drawnDark = undefined;
    });
  }
}
