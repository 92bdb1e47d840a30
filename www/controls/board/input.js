// The board as text: typed, pasted and downloaded.

import { effect } from "@preact/signals-core";
import { board, refusal, text } from "../../app/board.js";
import { openText, typeText } from "../../app/changes.js";
import { byId, onClick, showText } from "../../basics/dom.js";
import { isRecipe, LONGEST_TEXT } from "../../common/source.js";
import { t } from "../../locales/index.js";
import { download } from "../download.js";
import { downloadBoard } from "./files.js";
import { selectFault } from "./message.js";
import { pasteByButton, routePaste } from "./paste.js";

export function setUpInput() {
  setUpTextArea();
  onClick("paste", pasteByButton);
  addEventListener("paste", routePaste);
  onClick("download-board", () => {
    const refused = refusal.value?.source.content;
    if (refused === undefined || isRecipe(refused)) downloadBoard();
    else download(new Blob([refused]), "board.in");
  });
}

function setUpTextArea() {
  const input = byId("input", HTMLTextAreaElement);
  /** The text before the change under way: its length, how much was not selected, and where that began. */
  let before = { length: 0, kept: 0, start: 0 };
  /** Inserting several lines, as phone keyboards do, fires an event for each. */
  let handled = /** @type {string | null} */ (null);
  input.addEventListener("beforeinput", () => {
    const { length } = input.value;
    const { selectionStart: start, selectionEnd: end } = input;
    before = { length, kept: length - (end - start), start };
    handled = null;
  });
  input.addEventListener("input", (event) => {
    const { value } = input;
    if (value === handled) return;
    handled = value;
    if (value.length > LONGEST_TEXT) return void openText(value).then(selectFault);
    const isPasted = event instanceof InputEvent && event.inputType.startsWith("insertFrom");
    const isKeystroke = !isPasted && value.length <= before.kept + 1;
    const added = value.slice(before.start, before.start + value.length - before.kept);
    // The browser's own undo also adds text, somewhere else than at the caret.
    const isInserted = event instanceof InputEvent && event.inputType.startsWith("insert");
    const loaded = typeText({
      text: value,
      isKeystroke,
      pasted: isInserted && !isKeystroke ? added : undefined,
      hadSelection: before.kept < before.length,
      isReplaced: 2 * before.kept < before.length || before.length === 0,
      time: Date.now(),
    });
    before = { length: 0, kept: 0, start: 0 };
    // Moving the selection under someone who is typing would make them overwrite it.
    if (isPasted) loaded.then(selectFault);
  });

  effect(() => {
    showText(input, text.value ?? "");
    const summary = byId("summary");
    summary.hidden = text.value !== null;
    summary.textContent = refusal.value
      ? t("input.hiddenRefused")
      : t("input.hidden", board.value?.reading);
    input.setAttribute("aria-invalid", String(Boolean(refusal.value)));
  });
}
