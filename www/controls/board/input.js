// The ways a board comes in: typing, pasting and examples.

import { effect } from "@preact/signals-core";
import catalogue from "#catalogue";
import { board, refusal, source, text } from "../../app/board.js";
import { open, openText, typeText } from "../../app/changes.js";
import {
  byId,
  download,
  element,
  isDialogOpen,
  onClick,
  showText,
  takesText,
} from "../../app/dom.js";
import { EXAMPLES, exampleSource, isExample } from "../../app/examples.js";
import { view } from "../../app/view.js";
import { isRecipe, LONGEST_TEXT } from "../../common/source.js";
import { t } from "../../locales/index.js";
import { revealBoard } from "../stage/stage.js";
import { downloadBoard, openFiles } from "./files.js";
import { isFaultSelected, selectFault } from "./message.js";

export function setUpInput() {
  setUpTextArea();
  setUpExamples();
  onClick("download-board", () => {
    const refused = refusal.value?.source?.content;
    if (refused === undefined || isRecipe(refused)) downloadBoard();
    else download(new Blob([refused]), "board.in");
  });
}

function setUpTextArea() {
  const input = byId("input", HTMLTextAreaElement);
  input.addEventListener("input", (event) => {
    if (input.value.length > LONGEST_TEXT) return void openText(input.value).then(selectFault);
    const isPaste = event instanceof InputEvent && event.inputType.startsWith("insertFrom");
    const loaded = typeText(input.value, !isPaste);
    // Moving the selection under someone who is typing would make them overwrite it.
    if (isPaste) loaded.then(selectFault);
  });

  addEventListener("paste", (event) => {
    const { target, clipboardData } = event;
    if (!clipboardData || isDialogOpen()) return;
    let pasted = clipboardData.getData("text/plain");
    if (!pasted) return void openFiles(clipboardData.files);
    // Even one to another copy of the page, or to a file on another computer.
    const [, link] = /^\s*(?:https?|file):\S*(#v\d+\.\S*)\s*$/.exec(pasted) ?? [];
    if (link) {
      event.preventDefault();
      return location.assign(link);
    }
    const { takeOutput } = view.value;
    if (takeOutput && (target === byId("output") || !takesText(target))) {
      if (takesText(target) && pasted.length <= LONGEST_TEXT) return;
      event.preventDefault();
      return void takeOutput(pasted);
    }
    const hasRows = pasted.trim().includes("\n");
    if (takesText(target) && target !== input && !hasRows) return;
    // The user did not put the caret there; the error did. A second board replaces the first.
    if (target === input && !(hasRows && isFaultSelected())) {
      const { value, selectionStart, selectionEnd } = input;
      pasted = value.slice(0, selectionStart) + pasted + value.slice(selectionEnd);
      if (pasted.length <= LONGEST_TEXT) return;
    }
    event.preventDefault();
    openText(pasted).then(selectFault);
  });

  effect(() => {
    showText(input, text.value ?? "");
    const summary = byId("summary");
    summary.hidden = text.value !== null;
    summary.textContent = refusal.value?.source
      ? t("input.hiddenRefused")
      : t("input.hidden", board.value?.reading);
    input.setAttribute("aria-invalid", String(Boolean(refusal.value?.source)));
  });
}

function setUpExamples() {
  const menu = byId("examples", HTMLSelectElement);
  effect(() => {
    const groups = catalogue.problems.map(({ id: problem }) => {
      const names = Object.keys(EXAMPLES[problem]).filter(isExample);
      const options = names.map((name) => new Option(t(`example.${name}`), name));
      return element("optgroup", { label: t(`problem.${problem}`) }, ...options);
    });
    const prompt = element("option", { value: "", hidden: true }, t("examples"));
    menu.replaceChildren(prompt, ...groups);
    const { example } = source.value;
    menu.value = isExample(example) && !refusal.value ? example : "";
  });
  menu.onchange = () => isExample(menu.value) && open(exampleSource(menu.value)).then(revealBoard);
}
