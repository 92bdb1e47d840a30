// The card above the board: the verdict, with its reasons.

import { computed, effect } from "@preact/signals-core";
import { byId, element, linkButton } from "../../basics/dom.js";
import { LANGUAGES } from "../../common/languages.js";
import { t } from "../../locales/index.js";
import { wordAdvice } from "./advice.js";
import { describeMistake } from "./contrast.js";
import { showCure } from "./cure.js";
import { goToLine } from "./editor.js";
import { showFailure } from "./found-board.js";
import { faultyLine, judge, judged } from "./judging.js";
import { mainSentence } from "./main-sentence.js";
import { moveProgramTo } from "./other-problem.js";
import { isOnShow } from "./program.js";
import { listRules } from "./rules.js";
import { errorsBlock, listWarnings } from "./warnings.js";

/** @import { JudgementFacts } from "#wasm" */
/** @import { Judged } from "./judging.js" */

/** Whether the program on show is still the one that was judged. */
const isCurrent = computed(() => isOnShow(judged.value?.program.text));

export function setUpFindings() {
  const card = byId("judgement");
  effect(() => {
    const result = judged.value;
    card.hidden = !result;
    card.className = result?.facts?.verdict ?? "";
    card.replaceChildren();
    if (!result) return;
    if (!isCurrent.value) card.append(element("p", { className: "callout" }, t("judged.stale")));
    card.append(...contentsOf(result));
    scrollToException(card, result);
  });
  // The errors cannot be scrolled while they are folded. This event does not bubble, so it is captured.
  card.addEventListener("toggle", () => scrollToException(card, judged.value), true);
  judged.subscribe((result) => {
    if (result) card.scrollIntoView({ block: "nearest" });
  });
  effect(() => showInAttributes(card, isCurrent.value ? judged.value : null));
}

/**
 * Python names the exception last.
 * @param {HTMLElement} card
 * @param {Judged | null} result
 */
function scrollToException(card, result) {
  const errors = card.querySelector("pre");
  if (errors && result?.program.language === "python") errors.scrollTop = errors.scrollHeight;
}

/** @param {Judged} result */
const verdictOf = ({ facts }) => facts?.verdict ?? "does-not-compile";

/**
 * These attributes are released, for programs that drive the page.
 * @param {HTMLElement} card
 * @param {Judged | null} result
 */
function showInAttributes({ dataset }, result) {
  delete dataset.verdict;
  delete dataset.rules;
  delete dataset.mistakes;
  if (!result) return;
  const { faults = [], mistakes = [] } = result.facts ?? {};
  dataset.verdict = verdictOf(result);
  dataset.rules = faults.map(({ rule }) => rule).join(" ");
  dataset.mistakes = mistakes.join(" ");
}

/**
 * A wrong answer or a crash gets one sentence, and the rest is folded. Other verdicts say all at once.
 * @param {Judged} result
 */
function contentsOf(result) {
  const { facts } = result;
  const hasFailed = facts?.verdict === "wrong-answer" || facts?.verdict === "crashed";
  if (!facts || !hasFailed) return [heading(result), ...reasons(result, "")];

  const misfit = facts.advice.find((item) => item.kind === "otherProblem");
  if (misfit) {
    const label = t("judged.asOther", { problem: t(`problem.${misfit.other}`) });
    const offer = linkButton(label, () => judgeAs(misfit.other));
    return [heading(result), paragraph(wordAdvice(misfit), offer)];
  }
  const sentence = mainSentence(facts);
  const summary = element("summary", {}, t("judged.more"));
  const rest = element("div", { className: "reasons" }, ...reasons(result, sentence.textContent));
  const more = element("details", { id: "judgement-more" }, summary, rest);
  return [heading(result), sentence, more];
}

/** @param {Judged} result */
function heading(result) {
  const title = element("h2", {}, t(`judged.${verdictOf(result)}`));
  const row = element("div", { className: "heading" }, title);
  const line = isCurrent.value && faultyLine(result);
  if (line) row.append(linkButton(t("judged.line", { line: String(line) }), () => goToLine(line)));
  return row;
}

/**
 * @param {Judged} result
 * @param {string} said The card already has this sentence, so it is not repeated.
 */
function reasons({ facts, errors, program }, said) {
  /** @type {Node[]} */
  const parts = [];
  if (facts) parts.push(...adviceIn(facts, program, said));
  if (facts?.warnings.length) parts.push(listWarnings(facts.warnings, isCurrent.value));
  if (errors.trim()) parts.push(errorsBlock(errors));
  if (!facts) return parts;

  if (facts.faults.length > 0) parts.push(listRules(facts.faults));
  parts.push(...mistakesIn(facts));
  const { cure } = facts;
  if (cure) {
    const show = () => showCure(cure, program.language);
    parts.push(paragraph(linkButton(t("judged.cure", { cure }), show)));
  }
  return parts;
}

/**
 * Only the likeness of the outputs was seen, and the first sentence says so.
 * @param {JudgementFacts} facts
 */
function mistakesIn({ mistakes, areTogether }) {
  if (mistakes.length === 0) return [];
  const lead = paragraph(t(areTogether ? "judged.together" : "judged.alike"));
  return [lead, ...mistakes.map(describeMistake)];
}

/**
 * The first paragraph also names the board that was found, and offers to show it.
 * @param {JudgementFacts} facts
 * @param {Judged["program"]} program
 * @param {string} said
 */
function adviceIn(facts, { text: source, language }, said) {
  const { advice, board, failure } = facts;
  const worded = advice.map((item) => wordAdvice(item, LANGUAGES[language].runtime));
  const sentences = worded.filter((sentence) => sentence !== said);
  /** @type {(string | Node)[]} */
  const lead = [];
  if (board && failure) lead.push(t("judged.smallest", board));
  lead.push(sentences.shift() ?? "");
  if (board) lead.push(linkButton(t("judged.showBoard"), () => showFailure(facts, source)));

  return [paragraph(...lead), ...sentences.map((sentence) => paragraph(sentence))];
}

/** @param {import("#wasm").Problem} problem */
async function judgeAs(problem) {
  if (await moveProgramTo(problem)) judge();
}

/** @param {(string | Node)[]} parts They get spaces between them. */
function paragraph(...parts) {
  const made = element("p", {});
  for (const part of parts) made.append(part, " ");
  return made;
}
