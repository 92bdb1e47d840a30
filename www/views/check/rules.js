// The rules that a program was seen to break, on the verdict's card.

import { element, linkButton } from "../../basics/dom.js";
import { t } from "../../locales/index.js";
import { play } from "./found-board.js";

/** @import { FaultFacts } from "#wasm" */
/** @import { Key } from "../../locales/index.js" */

/** @param {FaultFacts[]} faults */
export function listRules(faults) {
  const list = element("ul", { id: "rules", ariaLabel: t("judged.rules") });
  for (const fault of faults) {
    const sign = element("span", { className: "sign", ariaHidden: "true" }, "✗ ");
    const offer = linkButton(t("judged.play"), () => play(fault.board));
    list.append(element("li", { className: "broken" }, sign, ...wordFault(fault), " ", offer));
  }
  return list;
}

/**
 * Says what was seen. A tie order is in bold, so that it stands out from the right one.
 * @param {FaultFacts} fault
 * @returns {(string | Node)[]}
 */
export function wordFault({ id, tieOrder }) {
  const key = /** @type {Key} */ (`broken.${id}`);
  if (!tieOrder) return [t(key)];
  const order = tieOrder.map((way) => t(`way.${way}`)).join(", ");
  const [before, after] = t(key, { order }).split(order);
  return [before, element("b", {}, order), after];
}
