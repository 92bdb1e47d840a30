// What works with the kit's C++ library, and fails with the GCC of a judge.

import { codeOf, includes, includesEverything, lineAt } from "./c-text.js";

/** @import { Warning } from "#wasm" */

/** With GCC 12, each use compiles only after one of these headers. The first is the right one. */
const HEADERS_NEEDED = [
  { use: /\b(mem(set|cpy|cmp)|str(len|cpy|cmp))(?=\s*\()/, headers: "cstring string.h memory.h" },
  { use: /\b(U?INT|L?LONG)_M(AX|IN)\b/, headers: "climits limits.h" },
  {
    use: /(?<![.>])\b(sort|stable_sort|m(ax|in)_element)(?=\s*\()/,
    headers: "algorithm functional",
  },
  { use: /\bvector(?=\s*<)/, headers: "vector queue functional random" },
  { use: /\b(sqrt|pow|ceil|floor)(?=\s*\()/, headers: "cmath math.h complex random" },
];

const UNSYNCED = /\bsync_with_stdio\s*\(\s*(false|0|NULL)\s*\)/;
const READS_BOTH_WAYS = [/\bcin\s*>>/, /\b(scanf|getchar)\s*\(/];
const PRINTS_BOTH_WAYS = [/\bcout\s*<</, /\b(printf|puts|putchar)\s*\(/];

/**
 * @param {string} source It is C++ that clang has accepted.
 * @returns {Warning[]}
 */
export function refusalsByGcc(source) {
  const code = codeOf(source);
  const warnings = includesEverything(source) ? [] : missingIncludes(code);

  const unsynced = UNSYNCED.exec(code);
  const isMixed = [READS_BOTH_WAYS, PRINTS_BOTH_WAYS].some((ways) =>
    ways.every((way) => way.test(code)),
  );
  if (unsynced && isMixed)
    warnings.push({ kind: "mixedStreams", line: lineAt(code, unsynced.index) });
  return warnings;
}

/** @param {string} code */
function missingIncludes(code) {
  /** @type {Warning[]} */
  const warnings = [];
  for (const { use, headers } of HEADERS_NEEDED) {
    const found = use.exec(code);
    const names = headers.split(" ");
    if (!found || names.some((name) => includes(code, name))) continue;
    const isProgramsOwn = new RegExp(
      `\\b(define|int|void|long|double|struct|class)\\s+${found[0]}\\b`,
    ).test(code);
    if (isProgramsOwn) continue;
    warnings.push({ kind: "missingInclude", line: lineAt(code, found.index), subject: names[0] });
  }
  return warnings;
}
