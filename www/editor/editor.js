// CodeMirror, in place of the page's plain field.

import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from "@codemirror/commands";
import { cppLanguage } from "@codemirror/lang-cpp";
import { javaLanguage } from "@codemirror/lang-java";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, EditorState } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import {
  arrivals,
  bringBack,
  byId,
  effect,
  element,
  isTooLong,
  problem,
  program,
  replaced,
  t,
  takeIfCode,
  untracked,
  visiting,
  write,
} from "#page";
import { hangingIndent, markedLines, setMark } from "./marked-lines.js";

const GRAMMARS = {
  python: pythonLanguage,
  cpp: cppLanguage,
  c: cppLanguage,
  javascript: javascriptLanguage,
  java: javaLanguage,
};

const settings = new Compartment();
/** @type {EditorView} */
let editor;
let isTyping = false;
/** A program in another language starts a new history, so undoing its arrival is up to us. */
let undoesArrival = false;

export function focus() {
  // On a phone that would raise the keyboard over the Judge button.
  if (!matchMedia("(pointer: coarse)").matches) editor.focus();
}

/** @type {(kind: "wrong" | "lit", line: number | undefined) => string} Gives the line's text. */
export function markLine(kind, line) {
  const { doc } = editor.state;
  const at = line ? doc.line(Math.min(line, doc.lines)).from : undefined;
  editor.dispatch({ effects: setMark.of({ kind, at }) });
  if (at === undefined) return "";
  // CodeMirror's own scrolling would move the whole page too.
  const [{ top, height }, box] = [editor.lineBlockAt(at), editor.scrollDOM];
  if (top < box.scrollTop + height || top > box.scrollTop + box.clientHeight - 2 * height) {
    box.scrollTop = top - 0.45 * box.clientHeight;
  }
  return doc.lineAt(at).text;
}

/** @param {number} line */
export function goToLine(line) {
  const { doc } = editor.state;
  editor.dispatch({
    selection: { anchor: doc.line(Math.min(line, doc.lines)).to },
    scrollIntoView: true,
  });
  editor.focus();
}

/** @param {string} doc */
const stateFor = (doc) =>
  EditorState.create({
    doc,
    extensions: [
      ...[lineNumbers(), history(), indentOnInput(), bracketMatching(), markedLines],
      ...[syntaxHighlighting(classHighlighter), indentUnit.of("    "), settings.of([])],
      EditorView.lineWrapping,
      hangingIndent,
      keymap.of([
        { key: "Mod-Enter", run: () => byId("judge").click() ?? true },
        ...[indentWithTab, ...defaultKeymap, ...historyKeymap],
        { key: "Mod-z", run: undoArrival },
      ]),
      EditorState.changeFilter.of(({ newDoc }) => !isTooLong(newDoc.length)),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (!docChanged || state.doc.toString() === program.peek().text) return;
        isTyping = true;
        write(state.doc.toString());
        isTyping = false;
      }),
      EditorView.domEventHandlers({
        paste({ clipboardData }, { state: { doc, selection } }) {
          const text = clipboardData?.getData("text/plain") ?? "";
          const kept = doc.sliceString(0, selection.main.from) + doc.sliceString(selection.main.to);
          return (!kept.trim() || /^\s*at .*\.java:\d+\)/m.test(text)) && takeIfCode(text);
        },
        // The page opens a file, and CodeMirror would also insert it.
        drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length),
      }),
    ],
  });

function undoArrival() {
  if (undoesArrival) bringBack();
  undoesArrival = false;
  return true;
}

export function setUpEditor() {
  const field = byId("program", HTMLTextAreaElement);
  const [hadFocus, caret] = [document.activeElement === field, field.selectionEnd];
  const parent = element("div", { id: "editor" });
  field.after(parent);
  field.hidden = true;
  editor = new EditorView({ parent });

  let [shown, arrived] = ["", arrivals.peek()];
  undoesArrival = arrived > 0 && replaced.peek() !== null;
  effect(() => {
    const { language, text } = program.value;
    const slot = [problem.value.id, language, !visiting.value].join();
    const words = { "aria-label": t("program"), tabindex: "0" };
    const setting = [
      GRAMMARS[language],
      placeholder(t("program.placeholder")),
      EditorView.contentAttributes.of(words),
    ];
    if (isTyping && slot === shown) return;
    if (arrived !== arrivals.peek()) requestAnimationFrame(() => editor.scrollDOM.scrollTo(0, 0));
    if (slot !== shown && !isTyping) {
      if (shown) undoesArrival = arrivals.peek() !== arrived;
      editor.setState(stateFor(text));
    }
    [shown, arrived] = [slot, arrivals.peek()];
    const { doc } = editor.state;
    const changes = doc.toString() === text ? [] : { from: 0, to: doc.length, insert: text };
    const annotations = isolateHistory.of("full");
    untracked(() =>
      editor.dispatch({ changes, annotations, effects: settings.reconfigure(setting) }),
    );
  });
  if (!hadFocus) return;
  editor.dispatch({ selection: { anchor: Math.min(caret, editor.state.doc.length) } });
  editor.focus();
}
