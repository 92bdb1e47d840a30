// The listing with its current line lit, the call stack and the counters.

import { computed, effect } from "@preact/signals-core";
import { problem } from "../../app/board.js";
import { element } from "../../app/dom.js";

/** @import { Panel } from "./model.js" */
import { t } from "../../locales/index.js";

const CALLS_SHOWN = 5;
const TOKENS = /(#.*|\b(?:def|for|in|if|while|return|import|lambda|and|or|True|False)\b)/;

/** @type {Panel} */
export function showListing(code, { outline, facts }) {
  const listing = computed(() => outline.value?.listing ?? "");
  const line = computed(() => facts.value?.state.line ?? 0);

  effect(() => code.replaceChildren(...listing.value.trimEnd().split("\n").map(lineOf)));
  effect(() => {
    code.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const current = listing.value && code.children[line.value - 1];
    if (!(current instanceof HTMLElement)) return;
    current.ariaCurrent = "step";
    // Scrolls only when it must, so that a loop's lines stay put while it runs.
    const [top, margin] = [current.offsetTop - code.scrollTop, current.offsetHeight];
    if (top < margin || top > code.clientHeight - 2 * margin) {
      code.scrollTop = current.offsetTop - code.clientHeight * 0.45;
    }
  });
}

/**
 * For a screen with no room for the listing beside the board.
 * @type {Panel}
 */
export function showLitLine(box, { outline, facts }) {
  effect(() => {
    const text = outline.value?.listing.split("\n")[(facts.value?.state.line ?? 0) - 1] ?? "";
    box.replaceChildren(lineOf(text.trim()));
  });
}

/** @type {Panel} */
export function showStack(list, { facts }) {
  effect(() => {
    if (!facts.value) return;
    const { frames, depth } = facts.value.state;
    const { outermost } = facts.value;
    /** @param {import("#wasm").Call} call */
    const written = ({ name, cells }) => `${name}(${cells.join(", ")})`;
    const calls = frames.slice(0, CALLS_SHOWN).map(written);
    if (outermost && depth > CALLS_SHOWN) {
      calls.splice(
        -1,
        1,
        t("explain.moreCalls", { count: depth - CALLS_SHOWN }),
        written(outermost),
      );
    } else {
      calls.push(t("explain.main"));
    }
    list.replaceChildren(...calls.map((call) => element("li", {}, call)));
  });
}

/** @type {Panel} */
export function showCounters(list, { facts }) {
  effect(() => {
    if (!facts.value) return;
    const { counters } = facts.value.state;
    const rows = problem.value.counters.flatMap((name) => [
      element("dt", {}, t(`counter.${name}`)),
      element("dd", {}, t("number", { value: counters[name] })),
    ]);
    list.replaceChildren(...rows);
  });
}

/** @param {string} text */
function lineOf(text) {
  const parts = text.split(TOKENS).map((part, index) => {
    return index % 2 ? element(part.startsWith("#") ? "i" : "b", {}, part) : part;
  });
  const line = element("span", {}, ...parts, "\n");
  // A line that is too long goes on below, further in than it began.
  line.style.setProperty("--indent", String(text.length - text.trimStart().length));
  return line;
}
