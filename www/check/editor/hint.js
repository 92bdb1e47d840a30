// Some marked lines, and an element of the page's that is shown below the first of them.

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, WidgetType } from "@codemirror/view";

/**
 * @typedef {object} Hint
 * @property {number[]} lines They count from 1.
 * @property {HTMLElement} node
 */

const HINTED_LINE = Decoration.line({ class: "hinted-line" });

/** @type {import("@codemirror/state").StateEffectType<Hint | undefined>} */
export const setHint = StateEffect.define();

/** A hint is about one text, so any edit takes it away. */
export const hintField = StateField.define({
  create: () => /** @type {Hint | undefined} */ (undefined),
  update(before, { docChanged, effects }) {
    let hint = docChanged ? undefined : before;
    for (const effect of effects) {
      if (effect.is(setHint)) hint = effect.value;
    }
    return hint;
  },
  provide: (field) =>
    EditorView.decorations.compute([field], (state) =>
      decorationsOf(state.field(field), state.doc),
    ),
});

/**
 * Gives the line that the hint's element is below. That is the end of the first run of marked lines.
 * @param {Hint} hint
 * @param {import("@codemirror/state").Text} doc
 */
export function lineAbove({ lines }, doc) {
  let line = lines[0];
  while (lines.includes(line + 1)) line++;
  return doc.line(Math.min(line, doc.lines));
}

/**
 * @param {Hint | undefined} hint
 * @param {import("@codemirror/state").Text} doc
 */
function decorationsOf(hint, doc) {
  if (!hint) return Decoration.none;
  const below = Decoration.widget({ widget: new NodeWidget(hint.node), block: true, side: 1 });
  const ranges = [below.range(lineAbove(hint, doc).to)];
  for (const line of hint.lines) {
    if (line <= doc.lines) ranges.push(HINTED_LINE.range(doc.line(line).from));
  }
  return Decoration.set(ranges, true);
}

class NodeWidget extends WidgetType {
  /** @param {HTMLElement} node */
  constructor(node) {
    super();
    this.node = node;
  }

  /** @param {NodeWidget} other */
  eq(other) {
    return other.node === this.node;
  }

  toDOM() {
    return this.node;
  }
}
