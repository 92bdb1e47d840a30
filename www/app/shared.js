// What the page hands to the editor's script, which imports it as "#page".

export { batch, computed, effect, signal, untracked } from "@preact/signals-core";
export { LANGUAGES } from "../common/languages.js";
export { javaExceptionIn } from "../common/program.js";
export { isRecipe, sourceOf } from "../common/source.js";
export { switchTo } from "../controls/board/problem.js";
export { addSentences, cellName, t } from "../locales/index.js";
export { takeIfCode } from "../views/check/coding.js";
export { describeMistake } from "../views/check/contrast.js";
export { output, takeOutput, watchWith } from "../views/check/model.js";
export * from "../views/check/program.js";
export { explain, listIn } from "../views/explain/model.js";
export { board, grid, problem, source } from "./board.js";
export { openExample } from "./changes.js";
export { byId, element } from "./dom.js";
export { ask, ignoreLoss, send, upgrade } from "./engine.js";
export { loadPart } from "./parts.js";
export { watchStep } from "./playback.js";
export { enqueue, loads } from "./queue.js";
export { select } from "./selection.js";
export { view } from "./view.js";
