// The line that an error points at, and the one that is lit. Each stays with its text through edits.

import { countColumn, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

const MARKS = {
  wrong: Decoration.line({ class: "wrong-line" }),
  lit: Decoration.line({ attributes: { "aria-current": "step" } }),
};

/** @type {import("@codemirror/state").StateEffectType<{ kind: keyof typeof MARKS, at?: number }>} */
export const setMark = StateEffect.define();

export const markedLines = StateField.define({
  create: () => Decoration.none,
  update(before, { changes, effects }) {
    let marks = before.map(changes);
    for (const effect of effects) {
      if (!effect.is(setMark)) continue;
      const [mark, { at }] = [MARKS[effect.value.kind], effect.value];
      const add = at === undefined ? [] : [mark.range(at)];
      marks = marks.update({ filter: (_from, _to, other) => other !== mark, add });
    }
    return marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** A line that is too long goes on below, further in than it began. */
export const hangingIndent = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const lines = Array.from({ length: doc.lines }, (_, index) => doc.line(index + 1));
  const marks = lines.map(({ from, text }) => {
    const style = `--indent: ${countColumn(text, 4, text.search(/\S|$/))}`;
    return Decoration.line({ attributes: { style } }).range(from);
  });
  return Decoration.set(marks);
});

/**
 * The innermost line of the user's file that a compiler, an interpreter or Java names.
 * @param {string} errors
 */
export function lineIn(errors) {
  const python = [...errors.matchAll(/main\.py", line (\d+)/g)].at(-1);
  const others =
    /main\.c(?:pp)?:(\d+):\d+: (?:fatal )?error|main\.js:(\d+)|Assertion failed.*: (\d+)\)|at [^/\n]+\.java:(\d+)/;
  return Number((python ?? others.exec(errors))?.slice(1).find(Boolean)) || undefined;
}
