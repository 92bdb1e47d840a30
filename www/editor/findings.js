// Above the board: how the job is going, and then the verdict with its reasons.

import catalogue from "#catalogue";
import {
  bring,
  byId,
  describeMistake,
  effect,
  element,
  problem,
  program,
  switchTo,
  t,
  untracked,
} from "#page";
import { adviceOn } from "./advice.js";
import { cureFor, showCure } from "./cure.js";
import { goToLine } from "./editor.js";
import { activity, judge, judged, stop } from "./jobs.js";
import { lineIn } from "./marked-lines.js";
import { play, showFailure } from "./witness.js";

/** @import { JudgementFacts, RuleFacts } from "#wasm" */
/** @import { Key } from "../locales/index.js" */

const SIGNS = { kept: "✓", broken: "✗", unknown: "?" };

/** @type {(label: string, onclick: () => unknown) => HTMLElement} */
const link = (label, onclick) => element("button", { className: "link", onclick }, label);
/** @param {(string | Node)[]} parts */
const paragraph = (...parts) => element("p", {}, ...parts.flatMap((part) => [part, " "]));

export function setUpFindings() {
  const card = byId("judgement");
  setUpProgress(card);
  const stale = element("p", { className: "callout" });
  effect(() => {
    const result = judged.value;
    card.hidden = !result;
    card.className = result?.facts?.verdict ?? "";
    card.replaceChildren(...(result ? [stale, ...describe(result)] : []));
    // Python names the exception last.
    if (result?.program.language === "python") card.querySelector("pre")?.scrollTo(0, 1e6);
  });
  judged.subscribe((result) => result && card.scrollIntoView({ block: "nearest" }));
  effect(() => {
    const result = judged.value;
    const holds = result?.program.text === program.value.text;
    Object.assign(stale, { hidden: holds, textContent: t("judged.stale") });
    for (const name of ["verdict", "rules", "mistakes"]) delete card.dataset[name];
    if (!holds) return;
    const { verdict = "does-not-compile", rules = [], mistakes = [] } = result.facts ?? {};
    const broken = rules.filter(({ standing }) => standing === "broken").map(({ id }) => id);
    Object.assign(card.dataset, { verdict, rules: broken.join(" "), mistakes: mistakes.join(" ") });
  });
}

/** @param {HTMLElement} card */
function setUpProgress(card) {
  const [words, bar] = [element("span", {}), element("progress", {})];
  const button = element("button", { id: "stop", onclick: stop });
  // A screen reader would fall far behind the tests.
  const row = element(
    "div",
    { id: "job", ariaLive: "off" },
    element("label", {}, words, bar),
    button,
  );
  card.before(row);
  effect(() => {
    const { key, values, done, total } = activity.value ?? {};
    const starts = row.hidden && key;
    row.hidden = !key;
    words.textContent = key ? t(key, values) : "";
    button.textContent = t("judging.stop");
    if (total) Object.assign(bar, { max: total, value: done });
    else bar.removeAttribute("value");
    if (starts) untracked(() => row.scrollIntoView({ block: "nearest" }));
  });
}

/** @param {import("./jobs.js").Judged} result */
function describe(result) {
  const { facts, errors } = result;
  const line = lineIn(errors);
  const cure = facts && cureFor(facts);
  const heading = element(
    "div",
    { className: "heading" },
    element("h2", {}, t(`judged.${facts?.verdict ?? "does-not-compile"}`)),
    line ? link(t("judged.line", { line: String(line) }), () => goToLine(line)) : "",
    cure ? link(t("judged.cure", { cure }), () => showCure(cure)) : "",
    facts ? element("span", { className: "hint" }, t("judged.count", facts)) : "",
  );
  const said = errors.trim() ? [element("pre", { tabIndex: 0 }, errors.trim())] : [];
  if (!facts) return [heading, ...said];
  const { board, failure, mistakes, areTogether } = facts;
  const [first = "", ...advice] = adviceOn(facts, result);
  const show = link(t("judged.showBoard"), () => showFailure(facts));
  return [
    heading,
    ...mistakes.map(describeMistake),
    areTogether && mistakes.length > 0 ? paragraph(t("judged.together", facts)) : "",
    paragraph(failure && board ? t("judged.smallest", board) : "", first, board ? show : ""),
    ...advice.map((sentence) => paragraph(sentence)),
    failure && facts.passed === 0 ? offerOtherProblem() : "",
    ...said,
    listRules(facts),
  ];
}

function offerOtherProblem() {
  const { id } = catalogue.problems.find(({ id }) => id !== problem.value.id) ?? problem.value;
  async function judgeAsOther() {
    const { text, language } = program.value;
    if (!(await switchTo(id))) return;
    bring(text, language);
    judge();
  }
  return paragraph(
    t("judged.other", { problem: t(`problem.${problem.value.id}`) }),
    link(t("judged.asOther", { problem: t(`problem.${id}`) }), judgeAsOther),
  );
}

/** @param {JudgementFacts} facts */
function listRules({ rules }) {
  /** @type {(rule: RuleFacts, part?: string) => string} */
  const about = ({ id }, part = "") =>
    t(/** @type {Key} */ (`law.${id}${id === "picks-best" ? `.${problem.value.id}` : ""}${part}`));
  const items = /** @type {const} */ (["broken", "kept", "unknown"]).flatMap((standing) => {
    const members = rules.filter((rule) => rule.standing === standing);
    const name = () => element("b", {}, `${SIGNS[standing]} ${t(`standing.${standing}`)}: `);
    /** @param {(string | Node)[]} parts */
    const item = (...parts) => element("li", { className: standing }, name(), ...parts);
    if (standing === "broken") {
      return members.map(({ board, ...rule }) =>
        item(
          about({ board, ...rule }, ".says"),
          " ",
          board ? link(t("judged.play"), () => play(board)) : "",
        ),
      );
    }
    const names = members.map((rule) =>
      element("span", { title: about(rule, ".says") }, about(rule)),
    );
    return names.length > 0 ? [item(...names.flatMap((name) => [" · ", name]).slice(1))] : [];
  });
  return element("ul", { id: "rules", ariaLabel: t("judged.rules") }, ...items);
}
