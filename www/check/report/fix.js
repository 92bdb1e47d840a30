// Shows a fix: first only where it is, then on request what it is, and then the way back from it.

import { computed, effect, untracked } from "@preact/signals-core";
import { byId, element, linkButton, onClick } from "../../basics/dom.js";
import { owned } from "../../basics/signals.js";
import { t, word } from "../../locales/index.js";
import { currentReport, judge } from "../judging.js";
import { revealHint, showHint } from "../program/field.js";
import { program, rewrite } from "../program/model.js";

/** @import { Fix, Hunk, Message } from "#wasm" */

/** What the search for a fix came to, once it has ended. */
export const search = computed(() =>
  currentReport.value?.diagnostics.find(({ message }) => message.code.startsWith("fix.")),
);

/** The fix whose change the user has asked to see. */
const [opened, setOpened] = owned(/** @type {Fix | null} */ (null));
const [applied, setApplied] = owned(/** @type {{ before: string, after: string } | null} */ (null));

export function setUpFix() {
  // The editor takes the hint out of the page while its line is far out of sight, so it is kept here.
  const hint = element("div", { id: "fix" });
  effect(() => {
    const found = search.value;
    const hadFocus = hint.contains(document.activeElement);
    hint.replaceChildren(...(found?.fix ? partsOfHint(found.fix, found.message) : []));
    untracked(() => showHint(found?.fix && { lines: found.lines, node: hint }));
    if (hadFocus) hint.querySelector("button")?.focus({ preventScroll: true });
  });
  search.subscribe(revealHint);
  effect(() => showOutcome(hint));

  onClick("undo-fix", () => {
    if (applied.value) rewrite(applied.value.before);
  });
  effect(() => {
    byId("fixed").hidden = applied.value?.after !== program.value.text;
  });
}

/** @type {(fix: Fix, claim: Message) => Node[]} */
function partsOfHint(fix, claim) {
  const sentence = element("p", {}, word(claim));
  if (opened.value !== fix) {
    const onclick = () => open(fix);
    return [sentence, element("button", { id: "show-mend", onclick }, t("fix.show", fix))];
  }
  const onclick = () => apply(fix);
  const button = element("button", { id: "apply-mend", onclick }, t("fix.apply"));
  return [sentence, ...fix.hunks.map(hunkBlock), button];
}

/** @param {Hunk} hunk */
function hunkBlock({ line, old, new: added }) {
  const place = t(old.length > 0 ? "hunk.line" : "hunk.afterLine", { line: String(line) });
  const block = element("div", { className: "change" }, element("b", {}, place));
  // A phone has no room for the indent that all the lines share.
  const filled = [...old, ...added].filter((text) => text.trim());
  const indent = Math.min(...filled.map((text) => text.search(/\S/)));
  for (const text of old) block.append(element("del", {}, text.slice(indent)));
  for (const text of added) block.append(element("ins", {}, text.slice(indent)));
  return block;
}

/** @param {Fix} fix */
function open(fix) {
  setOpened(fix);
  bringIntoSight();
}

/** On a phone the page scrolls as well as the editor. */
function bringIntoSight() {
  revealHint();
  byId("coding").scrollIntoView({ block: "nearest" });
}

/** @param {Fix} fix */
function apply(fix) {
  setApplied({ before: program.value.text, after: fix.source });
  rewrite(fix.source);
  // The button that had the focus is gone.
  byId("undo-fix").focus({ preventScroll: true });
  judge();
}

/**
 * Says beside the verdict how the search ended, since the editor may be out of sight.
 * @param {HTMLElement} hint
 */
function showOutcome(hint) {
  const found = search.value;
  const outcome = byId("fix-outcome");
  outcome.hidden = !found;
  if (!found?.fix) {
    outcome.replaceChildren(found ? word(found.message) : "");
    return;
  }
  const goToHint = () => {
    bringIntoSight();
    requestAnimationFrame(() => hint.querySelector("button")?.focus({ preventScroll: true }));
  };
  outcome.replaceChildren(linkButton(t("fix.found", { line: String(found.lines[0]) }), goToHint));
}
