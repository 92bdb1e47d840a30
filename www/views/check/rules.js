// The problem's rules on the verdict's card: those that are broken, kept, and cannot be told.

import { problem } from "../../app/board.js";
import { element, linkButton } from "../../basics/dom.js";
import { t } from "../../locales/index.js";
import { play } from "./found-board.js";

/** @import { RuleFacts } from "#wasm" */
/** @import { Key } from "../../locales/index.js" */

const SIGNS = { kept: "✓", broken: "✗", unknown: "?" };

/**
 * Each broken rule has a line of its own. The others share a line with their like.
 * @param {RuleFacts[]} rules
 */
export function listRules(rules) {
  const list = element("ul", { id: "rules", ariaLabel: t("judged.rules") });
  for (const { id, standing, board } of rules) {
    if (standing !== "broken") continue;
    const item = itemFor(standing);
    item.append(statementOf(id), " ");
    if (board) item.append(linkButton(t("judged.play"), () => play(board)));
    list.append(item);
  }
  for (const standing of /** @type {const} */ (["kept", "unknown"])) {
    const alike = rules.filter((rule) => rule.standing === standing);
    if (alike.length === 0) continue;
    const item = itemFor(standing);
    for (const [index, { id }] of alike.entries()) {
      if (index > 0) item.append(" · ");
      item.append(element("span", { title: statementOf(id) }, nameOf(id)));
    }
    list.append(item);
  }
  return list;
}

/** @param {RuleFacts["standing"]} standing */
function itemFor(standing) {
  const label = element("b", {}, `${SIGNS[standing]} ${t(`standing.${standing}`)}: `);
  return element("li", { className: standing }, label);
}

/**
 * Both problems have `picks-best`, and it says the opposite in each.
 * @param {string} rule
 */
const keyOf = (rule) => (rule === "picks-best" ? `law.${rule}.${problem.value.id}` : `law.${rule}`);

/** @param {string} rule */
const nameOf = (rule) => t(/** @type {Key} */ (keyOf(rule)));

/** @param {string} rule */
const statementOf = (rule) => t(/** @type {Key} */ (`${keyOf(rule)}.says`));
