// The examples, as small pictures.

import { effect } from "@preact/signals-core";
import catalogue from "#catalogue";
import { source } from "../../app/board.js";
import { openExample } from "../../app/changes.js";
import { byId, element } from "../../basics/dom.js";
import { EXAMPLES, exampleSource, isExample } from "../../common/examples.js";
import { t } from "../../locales/index.js";
import { revealBoard } from "../stage/stage.js";
import { thumbnailOf } from "./thumbnails.js";

export function setUpExamples() {
  const names = catalogue.problems.flatMap(({ id }) => Object.keys(EXAMPLES[id])).filter(isExample);
  for (const name of names) {
    const example = exampleSource(name);
    const picture = thumbnailOf(example);
    const label = element("span", {});
    const onclick = () => openExample(example).then(revealBoard);
    const button = element("button", { type: "button", value: name, onclick }, picture, label);
    byId("examples").append(button);
    effect(() => {
      label.textContent = t(`example.${name}`);
      button.ariaCurrent = String(source.value.example === name);
    });
  }
}
