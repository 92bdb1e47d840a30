// A line that is too long goes on below, further in than it began. The styles read `--indent`.

import { countColumn } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

const TAB_WIDTH = 4;

export const hangingIndent = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const ranges = [];
  for (let number = 1; number <= doc.lines; number++) {
    const { from, text } = doc.line(number);
    const indent = countColumn(text, TAB_WIDTH, text.search(/\S|$/));
    const decoration = Decoration.line({ attributes: { style: `--indent: ${indent}` } });
    ranges.push(decoration.range(from));
  }
  return Decoration.set(ranges);
});
