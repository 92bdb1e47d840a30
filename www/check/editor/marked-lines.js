// The line that an error points at, and the one that is lit. Each stays with its text through edits.

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

/** @typedef {keyof typeof DECORATIONS} Mark */

const DECORATIONS = {
  wrong: Decoration.line({ class: "wrong-line" }),
  lit: Decoration.line({ attributes: { "aria-current": "step" } }),
};

/**
 * Moves a mark to the line that starts at `at`, or takes it off.
 * @type {import("@codemirror/state").StateEffectType<{ mark: Mark, at?: number }>}
 */
export const setMark = StateEffect.define();

export const markedLines = StateField.define({
  create: () => Decoration.none,
  update(before, { changes, effects }) {
    let marked = before.map(changes);
    for (const effect of effects) {
      if (!effect.is(setMark)) continue;
      const { mark, at } = effect.value;
      const decoration = DECORATIONS[mark];
      marked = marked.update({ filter: (_from, _to, other) => other !== decoration });
      if (at !== undefined) marked = marked.update({ add: [decoration.range(at)] });
    }
    return marked;
  },
  provide: (field) => EditorView.decorations.from(field),
});
