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
import { moveProgramTo } from "./other-problem.js";
import { program } from "./program.js";
import { listRules } from "./rules.js";
import { errorsBlock, listWarnings } from "./warnings.js";

/** @import { JudgementFacts } from "#wasm" */
/** @import { Judged } from "./judging.js" */

/** Whether the program on show is still the one that was judged. */
const isCurrent = computed(() => judged.value?.program.text === program.value.text);

export function setUpFindings() {
  const card = byId("judgement");
  effect(() => {
    const result = judged.value;
    card.hidden = !result;
    card.className = result?.facts?.verdict ?? "";
    card.replaceChildren();
    if (!result) return;
    if (!isCurrent.value) card.append(element("p", { className: "callout" }, t("judged.stale")));
    card.append(heading(result), ...reasons(result));
    // Python names the exception last.
    const errors = card.querySelector("pre");
    if (errors && result.program.language === "python") errors.scrollTop = errors.scrollHeight;
  });
  judged.subscribe((result) => {
    if (result) card.scrollIntoView({ block: "nearest" });
  });
  effect(() => showInAttributes(card, isCurrent.value ? judged.value : null));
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
  const { rules = [], mistakes = [] } = result.facts ?? {};
  const broken = rules.filter(({ standing }) => standing === "broken");
  dataset.verdict = verdictOf(result);
  dataset.rules = broken.map(({ id }) => id).join(" ");
  dataset.mistakes = mistakes.join(" ");
}

/** @param {Judged} result */
function heading(result) {
  const title = element("h2", {}, t(`judged.${verdictOf(result)}`));
  const row = element("div", { className: "heading" }, title);
  const line = isCurrent.value && faultyLine(result);
  if (line) row.append(linkButton(t("judged.line", { line: String(line) }), () => goToLine(line)));
  if (!result.facts) return row;

  const { cure } = result.facts;
  if (cure) {
    const show = () => showCure(cure, result.program.language);
    row.append(linkButton(t("judged.cure", { cure }), show));
  }
  row.append(element("span", { className: "hint" }, t("judged.count", result.facts)));
  return row;
}

/** @param {Judged} result */
function reasons({ facts, errors, program }) {
  /** @type {(string | Node)[]} */
  const parts = [];
  if (facts) parts.push(...mistakesIn(facts), ...adviceIn(facts, program));
  if (facts?.warnings.length) parts.push(listWarnings(facts.warnings, isCurrent.value));
  if (errors.trim()) parts.push(errorsBlock(errors));
  const hasStanding = facts?.rules.some(({ standing }) => standing !== "unknown");
  if (facts && hasStanding) parts.push(listRules(facts.rules));
  return parts;
}

/** @param {JudgementFacts} facts */
function mistakesIn(facts) {
  /** @type {(string | Node)[]} */
  const parts = facts.mistakes.map(describeMistake);
  if (facts.areTogether && parts.length > 0) parts.push(paragraph(t("judged.together", facts)));
  return parts;
}

/**
 * The first paragraph also names the board that was found, and offers to show it.
 * @param {JudgementFacts} facts
 * @param {Judged["program"]} program
 */
function adviceIn(facts, { text: source, language }) {
  const { advice, board, failure } = facts;
  const sentences = advice.map((item) => wordAdvice(item, LANGUAGES[language].runtime));
  const misfit = advice.find((item) => item.kind === "otherProblem");
  if (misfit) {
    const label = t("judged.asOther", { problem: t(`problem.${misfit.other}`) });
    return [
      paragraph(
        ...sentences,
        linkButton(label, () => judgeAs(misfit.other)),
      ),
    ];
  }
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
