// The field that shows the program: a plain text area, until the editor has been loaded from run/.

import { effect, untracked } from "@preact/signals-core";
import { problem } from "../../app/board.js";
import { checker } from "../../app/view.js";
import { byId, element, showText } from "../../basics/dom.js";
import { loadPart } from "../../basics/parts.js";
import { LANGUAGES } from "../../common/languages.js";
import { t } from "../../locales/index.js";
import { arrivals, bringBack, fits, program, replaced, say, visiting, write } from "./program.js";

/** @import { Editor } from "../../editor/editor.js" */
/** @import { Mark } from "../../editor/marked-lines.js" */

/** @type {Editor | undefined} */
let editor;
/** @type {Promise<void> | undefined} */
let loading;
/**
 * The marked lines, for an editor that has not arrived yet.
 * @type {Map<Mark, number | undefined>}
 */
const marks = new Map();
/** While it is true, the program is changing because of the editor, and need not be shown in it. */
let isTyping = false;
/** A program in another language starts a new history, so undoing its arrival is up to the page. */
let undoesArrival = false;

export function setUpField() {
  const field = byId("program", HTMLTextAreaElement);
  field.onfocus = openEditor;
  field.oninput = () => {
    if (fits(field.value.length)) write(field.value);
    else showText(field, program.value.text);
  };
  effect(() => showText(field, program.value.text));
}

/** Loads the editor if it is not there yet. If that fails, it says so, and the next call tries again. */
export function openEditor() {
  loading ??= loadEditor();
  return loading;
}

export function focusEditor() {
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

/** @param {number} line */
export function goToLine(line) {
  editor?.goToLine(line);
}

async function loadEditor() {
  const LoadedEditor = /** @type {typeof Editor | undefined} */ (await loadPart(EDITOR_PART));
  if (!LoadedEditor) {
    loading = undefined;
    say({ key: "program.missing", offersCommand: true });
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
    onUndoPastStart,
  });
  followProgram(editor);
  for (const [mark, line] of marks) editor.mark(mark, line);
  if (hadFocus) {
    editor.placeCaret(field.selectionEnd);
    editor.focus();
  }
}

/** @param {string} text */
function onChange(text) {
  if (text === program.peek().text) return;
  isTyping = true;
  write(text);
  isTyping = false;
}

/**
 * A whole program or a Java stack trace is taken as if it were pasted anywhere else on the page.
 * @param {string} text
 * @param {boolean} replacesAll
 */
function takePaste(text, replacesAll) {
  const hasJavaFrame = /^\s*at .*\.java:\d+\)/m.test(text);
  if (!replacesAll && !hasJavaFrame) return false;
  return checker.value?.takeIfCode?.(text) ?? false;
}

function onUndoPastStart() {
  if (undoesArrival) bringBack();
  undoesArrival = false;
}

/**
 * Keeps the editor's text in step with the program. Each problem and language, and a link's
 * program, has a slot, and an undo history that starts when that slot is opened.
 * @param {Editor} editor
 */
function followProgram(editor) {
  let shownSlot = "";
  let shownArrivals = arrivals.peek();
  undoesArrival = shownArrivals > 0 && replaced.peek() !== null;
  effect(() => {
    const { language, text } = program.value;
    const slot = `${problem.value.id} ${language} ${visiting.value ? "link" : "own"}`;
    const settings = {
      grammar: LANGUAGES[language].grammar,
      label: t("program"),
      hint: t("program.placeholder"),
    };
    if (isTyping && slot === shownSlot) return;
    untracked(() => {
      const hasArrived = arrivals.value !== shownArrivals;
      if (hasArrived) requestAnimationFrame(() => editor.scrollToTop());
      if (slot !== shownSlot && !isTyping) {
        if (shownSlot) undoesArrival = hasArrived;
        editor.start(text);
      }
      shownSlot = slot;
      shownArrivals = arrivals.value;
      editor.replace(text);
      editor.configure(settings);
    });
  });
}
