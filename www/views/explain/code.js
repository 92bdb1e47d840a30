// The listing with its current line lit, the call stack and the counters.

import { computed, effect } from "@preact/signals-core";
import { byId, element } from "../../app/dom.js";
import { isMarbles, outline, stepFacts } from "../../app/state.js";
import { onCopy } from "../../controls/copy.js";
import { t } from "../../locales/index.js";

const CALLS_SHOWN = 5;
const COUNTERS = /** @type {const} */ ([
  "comparisons",
  "linksFollowed",
  "linksRewritten",
  "deepest",
]);
const TOKENS = /(#.*|\b(?:def|for|in|if|while|return|import|lambda|and|or|True|False)\b)/;

export function setUpCode() {
  const code = byId("code");
  const listing = computed(() => outline.value?.listing ?? "");
  const line = computed(() => stepFacts.value?.state.line ?? 0);
  onCopy("copy-code", async () => listing.value);

  effect(() => code.replaceChildren(...listing.value.trimEnd().split("\n").map(lineOf)));
  effect(() => {
    code.querySelector(".current")?.classList.remove("current");
    const current = listing.value && code.children[line.value - 1];
    if (!(current instanceof HTMLElement)) return;
    current.classList.add("current");
    // Scrolls only when it must, so that a loop's lines stay put while it runs.
    const [top, margin] = [current.offsetTop - code.scrollTop, current.offsetHeight];
    if (top < margin || top > code.clientHeight - 2 * margin) {
      code.scrollTop = current.offsetTop - code.clientHeight * 0.45;
    }
  });

  effect(() => {
    if (!stepFacts.value) return;
    const { frames, depth, counters } = stepFacts.value.state;
    const calls = frames
      .slice(0, CALLS_SHOWN)
      .map(({ name, cells }) => `${name}(${cells.join(", ")})`);
    if (depth > CALLS_SHOWN) calls.push(t("explain.moreCalls", { count: depth - CALLS_SHOWN }));
    else calls.push(t("explain.main"));
    byId("stack").replaceChildren(...calls.map((call) => element("li", {}, call)));

    const rows = COUNTERS.slice(0, isMarbles.value ? 1 : undefined).flatMap((name) => [
      element("dt", {}, t(`counter.${name}`)),
      element("dd", {}, t("number", { value: counters[name] })),
    ]);
    byId("counters").replaceChildren(...rows);
  });
}

/** @param {string} text */
function lineOf(text) {
  const parts = text.split(TOKENS).map((part, index) => {
    return index % 2 ? element(part.startsWith("#") ? "i" : "b", {}, part) : part;
  });
  return element("span", {}, ...parts, "\n");
}
