// The field that shows the program: a plain text area, until the editor has been loaded from run/.

import { computed, effect, untracked } from "@preact/signals-core";
import { problem } from "../../app/board.js";
import { checker } from "../../app/view.js";
import { byId, element, showText, takesText } from "../../basics/dom.js";
import { dismiss, notify } from "../../basics/notice.js";
import { loadPart } from "../../basics/parts.js";
import { bringBoardOrOutput } from "../../controls/board/paste.js";
import { t } from "../../locales/index.js";
import { SUPPORT } from "../languages.js";
import { arrivals, fits, program, say, visiting, write } from "./model.js";
import { isWholeProgram } from "./recognising.js";

/** @import { Editor } from "../editor/editor.js" */
/** @import { Hint } from "../editor/hint.js" */
/** @import { Mark } from "../editor/marked-lines.js" */

/** @type {Editor | undefined} */
let editor;
/** @type {Promise<void> | undefined} */
let loading;
/**
 * The marked lines, for an editor that has not arrived yet.
 * @type {Map<Mark, number | undefined>}
 */
const marks = new Map();
/** @type {Hint | undefined} */
let hint;

export function setUpField() {
  const field = byId("program", HTMLTextAreaElement);
  field.onfocus = openEditor;
  field.oninput = () => {
    // Only the editor can make a mark follow its line.
    marks.clear();
    if (fits(field.value.length)) write(field.value);
    else showText(field, program.value.text);
  };
  field.onpaste = (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (takeIfNumbers(text, field.value.slice(0, field.selectionStart))) event.preventDefault();
  };
  effect(() => showText(field, program.value.text));
}

/** Loads the editor if it is not there yet. If that fails, it says so, and the next call tries again. */
export function openEditor() {
  loading ??= loadEditor();
  return loading;
}

export function focusEditor() {
  // The editor may be late, and by then the user may be typing elsewhere.
  if (takesText(document.activeElement)) return;
  // On a phone that would raise the keyboard over the Judge button.
  if (!matchMedia("(pointer: coarse)").matches) editor?.focus();
}

/**
 * @param {Mark} mark
 * @param {number | undefined} line Undefined takes the mark off.
 */
export function markLine(mark, line) {
  marks.set(mark, line);
  editor?.mark(mark, line);
}

/** @param {Hint | undefined} given Undefined takes the hint away. */
export function showHint(given) {
  if (!editor) hint?.node.remove();
  hint = given;
  if (editor) editor.showHint(hint);
  else if (hint) byId("program").after(hint.node);
}

export function revealHint() {
  editor?.revealHint();
}

/** @param {number} line */
export function goToLine(line) {
  editor?.goToLine(line);
}

async function loadEditor() {
  const LoadedEditor = /** @type {typeof Editor | undefined} */ (await loadPart(EDITOR_PART));
  if (!LoadedEditor) {
    loading = undefined;
    const offer = { label: /** @type {const} */ ("judging.reload"), run: () => location.reload() };
    say({ key: "program.missing", offer, offersCommand: true });
    return;
  }
  const field = byId("program", HTMLTextAreaElement);
  const hadFocus = document.activeElement === field;
  const parent = element("div", { id: "editor" });
  field.after(parent);
  field.hidden = true;
  document.body.classList.add("has-editor");
  byId("editor-licences").hidden = false;

  editor = new LoadedEditor(parent, {
    onChange,
    allowsLength: fits,
    takePaste,
    onSubmit: () => byId("judge").click(),
  });
  followProgram(editor);
  for (const [mark, line] of marks) editor.mark(mark, line);
  hint?.node.remove();
  editor.showHint(hint);
  if (hadFocus) {
    editor.placeCaret(field.selectionEnd);
    editor.focus();
  }
}

/** @param {string} text */
function onChange(text) {
  if (text === program.peek().text) return;
  dismiss("notice.replacedProgram");
  write(text);
}

/**
 * A whole program is taken as if it were pasted anywhere else on the page.
 * @param {string} text
 * @param {{ before: string, after: string }} around The source on each side of the selection.
 */
function takePaste(text, { before, after }) {
  if (takeIfNumbers(text, before)) return true;
  const replacesAll = (before + after).trim() === "";
  const isSecondProgram = isWholeProgram(text) && isWholeProgram(program.value.text);
  if (!replacesAll && !isSecondProgram) return false;
  if (isSecondProgram && !replacesAll) notify("notice.replacedProgram");
  return checker.value?.takeIfCode?.(text) ?? false;
}

/**
 * Bare numbers, where they could not be code, are a board or an output.
 * @param {string} text
 * @param {string} before The source before the place where they were pasted.
 */
function takeIfNumbers(text, before) {
  if (!/^[-\d\s]+$/.test(text) || !/\d/.test(text)) return false;
  const startsStatement = /^$|[;})]$/.test(before.trimEnd().slice(-1));
  // Rows of numbers are never Java. In a language that runs here, they may be an input in a string.
  const isRowsForCommand = !SUPPORT[program.value.language].runtimes && /\d\s/.test(text);
  if (!startsStatement && !isRowsForCommand) return false;
  bringBoardOrOutput(text);
  return true;
}

/**
 * Keeps the editor's text in step with the program. Undo goes back through the programs that were
 * brought, but never from one problem's into the other's, or between a link's and the user's own.
 * @param {Editor} editor
 */
function followProgram(editor) {
  const owner = computed(() => `${problem.value.id} ${visiting.value ? "link" : "own"}`);
  const grammar = computed(() => SUPPORT[program.value.language].grammar);
  let shownOwner = "";
  effect(() => {
    const { text } = program.value;
    const isAnotherOwner = owner.value !== shownOwner;
    shownOwner = owner.value;
    untracked(() => (isAnotherOwner ? editor.start(text) : editor.replace(text)));
  });
  effect(() => {
    editor.configure({
      grammar: grammar.value,
      label: t("program"),
      hint: t("program.placeholder"),
    });
  });
  arrivals.subscribe(() => editor.dropSelection());
}
