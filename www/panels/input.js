// The ways a board comes in: typing, pasting, files and examples.

import { effect } from "@preact/signals-core";
import { byId, download, element, onClick, takesText } from "../dom.js";
import { ask } from "../engine.js";
import { EXAMPLES, exampleSource, isExample } from "../examples.js";
import { t } from "../locales/index.js";
import { enqueue, open, openText, typeText } from "../session.js";
import { isRecipe, LONGEST_TEXT } from "../source.js";
import { board, notice, refusal, text } from "../state.js";
import { isFaultSelected, selectFault } from "./message.js";
import { revealBoard } from "./stage.js";

/** The worker refuses larger files by their size alone, so they are not worth copying. */
const LARGEST_FILE = 256 * 2 ** 20;

export function setUpInput() {
  setUpTextArea();
  setUpFiles();
  setUpExamples();
  onClick("download-board", async () => {
    const refused = refusal.value?.source?.content;
    const isUsersText = refused !== undefined && !isRecipe(refused);
    const blob = isUsersText ? new Blob([refused]) : await enqueue(() => ask("text"));
    if (blob) download(blob, "board.in");
  });
}

function setUpTextArea() {
  const input = byId("input", HTMLTextAreaElement);
  input.placeholder = t("input.placeholder");
  input.addEventListener("input", (event) => {
    if (input.value.length > LONGEST_TEXT) return void openText(input.value).then(selectFault);
    const isPaste = event instanceof InputEvent && event.inputType.startsWith("insertFrom");
    const loaded = typeText(input.value, !isPaste);
    // Moving the selection under someone who is typing would make them overwrite it.
    if (isPaste) loaded.then(selectFault);
  });

  addEventListener("paste", (event) => {
    const { target, clipboardData } = event;
    if (!clipboardData) return;
    let pasted = clipboardData.getData("text/plain");
    if (!pasted) return void openFile(clipboardData.files[0]);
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
    // A text area turns every line break into LF; writing the same text back would move the caret.
    const shown = (text.value ?? "").replace(/\r\n?/g, "\n");
    if (input.value !== shown) input.value = shown;
    const summary = byId("summary");
    summary.hidden = text.value !== null;
    summary.textContent = refusal.value?.source
      ? t("input.hiddenRefused")
      : t("input.hidden", board.value?.reading);
    input.setAttribute("aria-invalid", String(Boolean(refusal.value?.source)));
  });
}

function setUpFiles() {
  const picker = byId("file", HTMLInputElement);
  onClick("open", () => picker.click());
  picker.onchange = async () => {
    await openFile(picker.files?.[0]);
    picker.value = "";
  };

  const hint = byId("drop-hint");
  /** @param {DragEvent} event */
  const hasFiles = (event) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    hint.hidden = false;
  });
  addEventListener("dragleave", ({ relatedTarget }) => {
    if (!relatedTarget) hint.hidden = true;
  });
  addEventListener("drop", (event) => {
    hint.hidden = true;
    if (!hasFiles(event)) return;
    event.preventDefault();
    openFile(event.dataTransfer?.files[0]);
  });
}

/** @param {File | undefined} file */
async function openFile(file) {
  if (!file) return;
  // A File only points at the disk. Undo and storage need the bytes as they are now.
  const copy =
    file.size > LARGEST_FILE ? file : await new Response(file.stream()).blob().catch(() => null);
  if (copy) await openText(copy).then(selectFault);
  else notice.value = "notice.fileUnreadable";
}

function setUpExamples() {
  const menu = byId("examples", HTMLSelectElement);
  for (const problem of /** @type {const} */ (["balls", "marbles"])) {
    const names = Object.keys(EXAMPLES[problem]).filter(isExample);
    const options = names.map((name) => new Option(t(`example.${name}`), name));
    menu.append(element("optgroup", { label: t(`problem.${problem}`) }, ...options));
  }
  menu.onchange = () => {
    if (isExample(menu.value)) open(exampleSource(menu.value)).then(revealBoard);
    menu.value = "";
    menu.blur();
  };
}
