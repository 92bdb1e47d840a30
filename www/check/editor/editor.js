// CodeMirror, behind the few things that the page asks of it. It knows nothing of the page.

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
import detectIndent from "detect-indent";
import { hangingIndent } from "./hanging-indent.js";
import { hintField, lineAbove, setHint } from "./hint.js";
import { markedLines, setMark } from "./marked-lines.js";

/** @import { Grammar } from "../languages.js" */
/** @import { Mark } from "./marked-lines.js" */

/**
 * @typedef {object} Listeners
 * @property {(text: string) => void} onChange
 * @property {(length: number) => boolean} allowsLength
 * @property {(text: string, around: { before: string, after: string }) => boolean} takePaste Returning true keeps it out of the editor.
 * @property {() => void} onSubmit Ctrl+Enter was pressed.
 */

/** @satisfies {Record<Grammar, unknown>} */
const GRAMMARS = {
  python: pythonLanguage,
  cpp: cppLanguage,
  javascript: javascriptLanguage,
  java: javaLanguage,
};

/** A line that was out of sight is put a little above the middle, so that what follows it shows. */
const SHARE_ABOVE_LINE = 0.45;

export class Editor {
  #view;
  #listeners;
  #settings = new Compartment();
  /** @type {import("@codemirror/state").Extension} */
  #configuration = [];

  /**
   * @param {HTMLElement} parent
   * @param {Listeners} listeners
   */
  constructor(parent, listeners) {
    this.#view = new EditorView({ parent });
    this.#listeners = listeners;
  }

  /**
   * Shows a text with nothing to undo.
   * @param {string} text
   */
  start(text) {
    this.#view.setState(EditorState.create({ doc: text, extensions: this.#extensions() }));
    this.placeCaret(text.length);
  }

  /**
   * Shows a text from its top, as one step of undo. The caret goes to its end, as after a paste.
   * @param {string} text
   */
  replace(text) {
    const { doc } = this.#view.state;
    if (doc.toString() === text) return;
    this.#view.dispatch({
      changes: { from: 0, to: doc.length, insert: text },
      selection: { anchor: text.length },
      annotations: isolateHistory.of("full"),
    });
    requestAnimationFrame(() => this.#view.scrollDOM.scrollTo(0, 0));
  }

  /** With a selection left over, the next key would erase it. */
  dropSelection() {
    this.placeCaret(this.#view.state.selection.main.to);
  }

  /** @param {{ grammar: Grammar, label: string, hint: string }} settings */
  configure({ grammar, label, hint }) {
    const attributes = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
    this.#configuration = [GRAMMARS[grammar], placeholder(hint), attributes];
    this.#view.dispatch({ effects: this.#settings.reconfigure(this.#configuration) });
  }

  /**
   * Moves a mark to a line, and brings that line into sight.
   * @param {Mark} mark
   * @param {number | undefined} line Undefined takes the mark off.
   */
  mark(mark, line) {
    const at = line ? this.#line(line).from : undefined;
    this.#view.dispatch({ effects: setMark.of({ mark, at }) });
    if (at !== undefined) this.#reveal(at);
  }

  /** @param {import("./hint.js").Hint | undefined} hint Undefined takes the hint away. */
  showHint(hint) {
    // After an edit the hint is gone already, and the editor may still be telling of that edit.
    if (hint || this.#view.state.field(hintField))
      this.#view.dispatch({ effects: setHint.of(hint) });
  }

  /** Scrolls no further than it must, so that a lit line nearby stays in sight. */
  revealHint() {
    // The hint's height is known only once it has been drawn, and it is drawn only near the view.
    this.#scrollToHint();
    this.#view.requestMeasure();
    requestAnimationFrame(() => this.#scrollToHint());
  }

  #scrollToHint() {
    const { state, scrollDOM: box, documentPadding } = this.#view;
    const hint = state.field(hintField);
    if (!hint) return;
    const { top } = this.#view.lineBlockAt(this.#line(hint.lines[0]).from);
    const { bottom } = this.#view.lineBlockAt(lineAbove(hint, state.doc).from);
    const toShowBottom = bottom + 2 * documentPadding.top - box.clientHeight;
    box.scrollTop = Math.min(top, Math.max(box.scrollTop, toShowBottom));
  }

  /** @param {number} line */
  goToLine(line) {
    this.#view.dispatch({ selection: { anchor: this.#line(line).to }, scrollIntoView: true });
    this.focus();
  }

  /** @param {number} offset */
  placeCaret(offset) {
    const anchor = Math.min(offset, this.#view.state.doc.length);
    this.#view.dispatch({ selection: { anchor } });
  }

  focus() {
    this.#view.focus();
  }

  /** @param {number} number A compiler may name the line after the last. */
  #line(number) {
    const { doc } = this.#view.state;
    return doc.line(Math.min(number, doc.lines));
  }

  /**
   * Scrolls the editor alone. CodeMirror's own scrolling would move the whole page too.
   * @param {number} at
   */
  #reveal(at) {
    const { top, height } = this.#view.lineBlockAt(at);
    const box = this.#view.scrollDOM;
    const isAbove = top < box.scrollTop + height;
    const isBelow = top > box.scrollTop + box.clientHeight - 2 * height;
    if (isAbove || isBelow) box.scrollTop = top - SHARE_ABOVE_LINE * box.clientHeight;
  }

  #extensions() {
    const { onChange, allowsLength, takePaste, onSubmit } = this.#listeners;
    return [
      lineNumbers(),
      history(),
      indentOnInput(),
      indentUnit.compute(["doc"], ({ doc }) => indentOf(doc.toString())),
      bracketMatching(),
      syntaxHighlighting(classHighlighter),
      EditorView.lineWrapping,
      hangingIndent,
      markedLines,
      hintField,
      this.#settings.of(this.#configuration),
      keymap.of([
        binding("Mod-Enter", onSubmit),
        indentWithTab,
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorState.changeFilter.of(({ newDoc }) => allowsLength(newDoc.length)),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) onChange(state.doc.toString());
      }),
      EditorView.domEventHandlers({
        paste(event, { state }) {
          const text = event.clipboardData?.getData("text/plain") ?? "";
          const { from, to } = state.selection.main;
          return takePaste(text, { before: state.sliceDoc(0, from), after: state.sliceDoc(to) });
        },
        // The page opens a dropped file, and CodeMirror would also insert it.
        drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length),
      }),
    ];
  }
}

/**
 * @param {string} key
 * @param {() => void} action
 */
function binding(key, action) {
  function run() {
    action();
    return true;
  }
  return { key, run };
}

/**
 * A new line must be indented as the file's other lines are, or Python breaks where nobody can see it.
 * @param {string} source
 */
function indentOf(source) {
  const { type, indent } = detectIndent(source);
  if (type === "tab") return "\t";
  return indent || "    ";
}
