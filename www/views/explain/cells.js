// What the trees and the arrays share: a cell looks and acts the same in each.

import { effect, untracked } from "@preact/signals-core";
import { select, selected } from "../../app/selection.js";
import { follow } from "../../controls/stage/zoom.js";
import { language } from "../../locales/index.js";

/** @import { StepFacts } from "#wasm" */

/** @typedef {(container: HTMLElement, trace: import("./model.js").TraceModel) => void} Panel */

/**
 * Rebuilds a container at each step, and makes its cells selectable.
 * @param {HTMLElement} container
 * @param {import("./model.js").TraceModel} trace
 * @param {(facts: StepFacts) => Element[]} build
 */
export function showCells(container, trace, build) {
  effect(() => {
    const [facts] = [trace.facts.value, language.value];
    container.replaceChildren(...(facts ? untracked(() => build(facts)) : []));
    container.hidden = container.children.length === 0;
  });
  // Not a click: while playing, the element is replaced before the button comes up.
  container.addEventListener("pointerdown", ({ target }) => {
    const cell =
      target instanceof Element && target.closest("[data-cell]")?.getAttribute("data-cell");
    if (!cell) return;
    select(selected.value === Number(cell) ? null : Number(cell));
    follow(Number(cell), false);
  });
}

/**
 * @template {Element} Node
 * @param {Node} node
 * @param {number} cell
 * @param {StepFacts} facts
 */
export function asCell(node, cell, { focus, ball }) {
  const [current, target] = ball === undefined ? (focus ?? []).map(([cell]) => cell) : [ball];
  node.setAttribute("data-cell", String(cell));
  node.classList.toggle("current", cell === current);
  node.classList.toggle("target", cell === target && cell !== current);
  node.classList.toggle("selected", cell === selected.value);
  return node;
}
