// What a current browser has and a judge's Node may not.

/** @import { Warning } from "#wasm" */

/** Each use comes with the first Node that has it. Judges run Node 16 to 20. */
const NEWER_USES = [
  { use: /\.(findLast|findLastIndex)\(/, version: "Node 18" },
  { use: /\.(toSorted|toReversed|toSpliced)\(/, version: "Node 20" },
  { use: /\b(Object|Map)\.groupBy\(/, version: "Node 21" },
  { use: /\b(Array\.fromAsync|Promise\.withResolvers)\(/, version: "Node 22" },
  { use: /\.(keys|values|entries)\(\)\s*\.(map|filter|reduce|toArray)\(/, version: "Node 22" },
  { use: /\bMath\.sumPrecise\(|\.getOrInsert(Computed)?\(/, version: "Node 26" },
];

/**
 * @param {string} source
 * @returns {Warning[]}
 */
export function newerUsesIn(source) {
  /** @type {Warning[]} */
  const warnings = [];
  for (const [index, line] of source.split("\n").entries()) {
    const [code] = line.split("//");
    const found = NEWER_USES.find(({ use }) => use.test(code));
    if (found) warnings.push({ kind: "newerLanguage", line: index + 1, subject: found.version });
  }
  return warnings;
}
