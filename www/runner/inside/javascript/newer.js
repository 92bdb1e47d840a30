// What a current browser has and a judge's Node may not.

/** @import { Warning } from "#wasm" */

/** Each use comes with the first Node that has it. Judges run Node 16 to 20. */
const NEWER_USES = [
  { use: /\bstructuredClone\(|["'](node:)?readline\/promises["']/, version: "Node 17" },
  { use: /\.(findLast|findLastIndex)\(/, version: "Node 18" },
  { use: /\.(toSorted|toReversed|toSpliced|with)\(/, version: "Node 20" },
  { use: /\b(Object|Map)\.groupBy\(/, version: "Node 21" },
  { use: /\b(Array\.fromAsync|Promise\.withResolvers)\(/, version: "Node 22" },
  { use: /\.(keys|values|entries)\(\)\s*\.(map|filter|reduce|toArray)\(/, version: "Node 22" },
  { use: /\bMath\.sumPrecise\(|\.getOrInsert(Computed)?\(/, version: "Node 26" },
];

/** A judge saves the program as a `.js` file, which an older Node does not take for a module. */
const MODULES_SINCE = "Node 20.19";

/**
 * @param {string} source
 * @param {number} [moduleLine] The first line that only a module may have.
 * @returns {Warning[]}
 */
export function newerUsesIn(source, moduleLine) {
  /** @type {Warning[]} */
  const warnings = [];
  if (moduleLine)
    warnings.push({ kind: "newerLanguage", line: moduleLine, subject: MODULES_SINCE });
  for (const [index, line] of source.split("\n").entries()) {
    const [code] = line.split("//");
    const found = NEWER_USES.find(({ use }) => use.test(code));
    if (found) warnings.push({ kind: "newerLanguage", line: index + 1, subject: found.version });
  }
  return warnings;
}
