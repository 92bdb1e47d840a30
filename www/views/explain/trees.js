// The union-find forest, roots on top.

import { board } from "../../app/board.js";
import { element, svg } from "../../app/dom.js";
import { size, slotWidth } from "../../app/look.js";
import { t } from "../../locales/index.js";
import { asCell, showCells } from "./cells.js";

/** @import { StepFacts, TreeNode } from "#wasm" */

const LEVEL_HEIGHT = 27;
const HEIGHT = 5 * LEVEL_HEIGHT + 8;
const RADIUS = 9;
const MARGINS = 32;

/** @type {import("./cells.js").Panel} */
export function showTrees(container, trace) {
  showCells(container, trace, (facts) => {
    if (facts.trees.length === 0) return [];
    const { rows = 0, cols = 0 } = board.value?.reading ?? {};
    const key = facts.trees.length === rows * cols ? "explain.trees" : "explain.treesPart";
    return [element("h2", {}, t(key)), picture(facts)];
  });
}

/** @param {StepFacts} facts */
function picture(facts) {
  const nodes = facts.trees;
  const slot = slotWidth.value;
  /** @type {Map<number, number[]>} */
  const places = new Map();
  let width = 0;
  const roots = nodes.filter(({ level }) => level === 0);
  /** @param {TreeNode} node */
  const childrenOf = (node) => nodes.filter(({ above, level }) => level > 0 && above === node.cell);
  // Spare room goes first between the trees, and then between the leaves.
  const leaves = nodes.filter((node) => childrenOf(node).length === 0).length;
  const spare = Math.max(0, size.value.width - MARGINS - leaves * slot);
  const gap = Math.min(MARGINS / 2, spare / roots.length);
  const pitch = slot + Math.min(MARGINS / 2, (spare - gap * roots.length) / leaves);

  // Leaves go side by side, and each parent above the middle of its children. Rust keeps it shallow.
  /** @type {(node: TreeNode) => number} */
  const place = (node) => {
    const below = childrenOf(node).map(place);
    if (below.length === 0) width += pitch;
    const x = below.length > 0 ? (below[0] + below[below.length - 1]) / 2 : width - pitch / 2;
    places.set(node.cell, [x, RADIUS + 2 + node.level * LEVEL_HEIGHT]);
    return x;
  };
  for (const root of roots) {
    width += gap / 2;
    place(root);
    width += gap / 2;
  }

  const edges = nodes
    .filter(({ level }) => level > 0)
    .map(({ cell, above, skipped }) => {
      const [[x1, y1], [x2, y2]] = [places.get(cell) ?? [], places.get(above) ?? []];
      const isCurrent = cell === facts.focus?.[0][0];
      return svg("line", {
        x1,
        y1,
        x2,
        y2,
        class: skipped ? "folded" : isCurrent ? "current" : "",
      });
    });
  const labels = nodes.map((node) => {
    const [x, y] = places.get(node.cell) ?? [];
    const group = svg(
      "g",
      { transform: `translate(${x} ${y})`, class: node.level === 0 ? "root" : "" },
      svg("rect", {
        x: 0.5 - slot / 2,
        y: -RADIUS,
        width: slot - 1,
        height: 2 * RADIUS,
        rx: RADIUS,
      }),
      svg("text", {}, String(node.cell)),
    );
    const hasChildren = childrenOf(node).length > 0;
    const hiddenAt = hasChildren
      ? { x: slot / 2 + 2, class: "note beside" }
      : { y: 16, class: "note" };
    if (node.hidden)
      group.append(svg("text", hiddenAt, t("explain.hidden", { count: node.hidden })));
    const skippedAt = { x: -slot / 2 - 3, y: -LEVEL_HEIGHT / 2, class: "note fold" };
    if (node.skipped)
      group.append(svg("text", skippedAt, t("explain.skipped", { count: node.skipped })));
    return asCell(group, node.cell, facts);
  });
  return svg(
    "svg",
    { width, height: HEIGHT, role: "img", "aria-label": t("explain.trees") },
    ...edges,
    ...labels,
  );
}
