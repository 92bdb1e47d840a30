// Fixes with the page's own runtimes, whose compilers differ from the command's.

import { requestFor } from "../../www/check/runner/preparing.js";
import { check, diagnosticOf } from "./in-process.js";
import { edited, listing, programFile } from "./programs.js";
import { expect, test } from "./runtimes.js";

/** It also counts the mutants that were compiled alone. */
async function findFix(runtimes, language, text) {
  const prepared = await runtimes.compile(language, text, "marbles");
  const { toolchain } = prepared;
  let compiledAlone = 0;
  const counting = {
    run: (input, seconds) => toolchain.run(input, seconds),
    compile(source, how) {
      if (!how.isBundle) compiledAlone++;
      return toolchain.compile(source, how);
    },
  };
  const request = requestFor("marbles", language, prepared);
  const report = await check(request, counting, { wantsFix: true });
  return { source: diagnosticOf(report, "fix.").fix?.source, compiledAlone };
}

const WITH_EVERY_HEADER = edited(listing("two-boards", "cpp"), "<iostream>", "<bits/stdc++.h>");
const WITH_WHILE = edited(
  listing("two-boards"),
  "for tick in range(ticks):",
  "while (ticks := ticks - 1) >= 0:",
);

for (const [language, right, ...fault] of [
  ["c", programFile("marbles.c"), "] += count", "] = count"],
  ["cpp", WITH_EVERY_HEADER, "{-1, 1, 0, 0}", "{1, -1, 0, 0}"],
  // Some of the changes of this loop never end, and no time limit would stop them here.
  ["python", WITH_WHILE, "- 1) >= 0", "- 2) >= 0"],
]) {
  test(`${language} is fixed from bundles`, async ({ runtimes }) => {
    const found = await findFix(runtimes, language, edited(right, ...fault));
    expect(found).toEqual({ source: right, compiledAlone: 1 });
  });
}
