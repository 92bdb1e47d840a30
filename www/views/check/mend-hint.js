// Shows a mend: first only where it is, then on request what it is, and then the way back from it.

import { effect, untracked } from "@preact/signals-core";
import { byId, element, linkButton, onClick } from "../../basics/dom.js";
import { owned } from "../../basics/signals.js";
import { t } from "../../locales/index.js";
import { revealHint, showHint } from "./editor.js";
import { judge } from "./judging.js";
import { search } from "./mending.js";
import { program, rewrite } from "./program.js";

/** @import { Change, Mend } from "#wasm" */

/** This is the mend whose change the user has asked to see. */
const [opened, setOpened] = owned(/** @type {Mend | null} */ (null));
const [applied, setApplied] = owned(/** @type {{ before: string, after: string } | null} */ (null));

export function setUpMendHint() {
  // The editor takes the hint out of the page while its line is far out of sight, so it is kept here.
  const hint = element("div", { id: "mend" });
  effect(() => {
    const mend = search.value?.mend;
    const hadFocus = hint.contains(document.activeElement);
    hint.replaceChildren(...(mend ? partsOfHint(mend) : []));
    untracked(() => showHint(mend && { lines: mend.lines, node: hint }));
    if (hadFocus) hint.querySelector("button")?.focus({ preventScroll: true });
  });
  search.subscribe(revealHint);
  effect(() => showOutcome(hint));

  onClick("undo-mend", () => {
    if (applied.value) rewrite(applied.value.before);
  });
  effect(() => {
    byId("mended").hidden = applied.value?.after !== program.value.text;
  });
}

/** @param {Mend} mend */
function partsOfHint(mend) {
  const count = mend.edits === 1 ? "one" : "two";
  const claim = t(mend.answersOnly ? `mend.answersOnly.${count}` : `mend.passes.${count}`);
  const sentence = element("p", {}, claim);
  if (opened.value !== mend) {
    const onclick = () => open(mend);
    return [sentence, element("button", { id: "show-mend", onclick }, t(`mend.show.${count}`))];
  }
  const onclick = () => apply(mend);
  const button = element("button", { id: "apply-mend", onclick }, t("mend.apply"));
  return [sentence, ...mend.changes.map(changeBlock), button];
}

/** @param {Change} change */
function changeBlock({ line, old, new: added }) {
  const place = t(old.length > 0 ? "mend.line" : "mend.afterLine", { line: String(line) });
  const block = element("div", { className: "change" }, element("b", {}, place));
  // A phone has no room for the indent that all the lines share.
  const filled = [...old, ...added].filter((text) => text.trim());
  const indent = Math.min(...filled.map((text) => text.search(/\S/)));
  for (const text of old) block.append(element("del", {}, text.slice(indent)));
  for (const text of added) block.append(element("ins", {}, text.slice(indent)));
  return block;
}

/** @param {Mend} mend */
function open(mend) {
  setOpened(mend);
  bringIntoSight();
}

/** On a phone the page scrolls as well as the editor. */
function bringIntoSight() {
  revealHint();
  byId("coding").scrollIntoView({ block: "nearest" });
}

/** @param {Mend} mend */
function apply(mend) {
  setApplied({ before: program.value.text, after: mend.source });
  rewrite(mend.source);
  // The button that had the focus is gone.
  byId("undo-mend").focus({ preventScroll: true });
  judge();
}

/**
 * Says beside the verdict how the search ended, since the editor may be out of sight.
 * @param {HTMLElement} hint
 */
function showOutcome(hint) {
  const { dataset } = byId("judgement");
  const outcome = byId("mend-outcome");
  outcome.hidden = !search.value;
  if (!search.value) {
    delete dataset.mend;
    return;
  }
  const { mend } = search.value;
  dataset.mend = mend ? "found" : "none";
  if (!mend) {
    outcome.replaceChildren(t("mend.none"));
    return;
  }
  const goToHint = () => {
    bringIntoSight();
    requestAnimationFrame(() => hint.querySelector("button")?.focus({ preventScroll: true }));
  };
  outcome.replaceChildren(linkButton(t("mend.found", { line: String(mend.lines[0]) }), goToHint));
}
