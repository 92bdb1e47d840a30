// The page gives a real compiler's verdict, or a warning that names the difference, or no verdict.
// With ROLLBOARD_REAL=1, the table's real verdicts are checked too, by the command.

import { LANGUAGES } from "../../www/common/languages.js";
import { judge } from "./in-process.js";
import { expect, test } from "./kits.js";
import { judgeByCommand } from "./programs.js";
import { EDGES, HABITS, KNOWN } from "./twists.js";
import { RUNTIMES, WIDTHS } from "./twists-of-platforms.js";

/** Every twist shows on the edge cases or the first small boards. */
const TESTS_ENOUGH = 14;

/** With these the page passes a program that a judge may fail, and says why. */
const DIFFERENCES = [
  "overrun",
  "mixedStreams",
  "missingInclude",
  "annotation",
  "newerLanguage",
  "readsFile",
];

for (const [name, twist] of Object.entries({
  ...KNOWN,
  ...HABITS,
  ...EDGES,
  ...WIDTHS,
  ...RUNTIMES,
})) {
  const { language, source, real = "passed", page } = twist;
  test(`${language}: ${name}`, async ({ kits }) => {
    if (process.env.ROLLBOARD_REAL) {
      const byCommand = await judgeByCommand("marbles", LANGUAGES[language].file, source);
      expect.soft(byCommand.verdict, "the real verdict").toBe(real);
    }

    const facts = await judge(kits, "marbles", language, source, TESTS_ENOUGH);
    const detail = facts.errors ?? facts.failure?.errors;
    if (page === "none") {
      expect(facts.verdict, detail).toBe("none");
      return;
    }
    expect(facts.verdict, detail).toBe(DIFFERENCES.includes(page) ? "passed" : real);
    if (real === "does-not-compile" && !page) return;
    const line = source.split("\n").findIndex((text) => text.endsWith(" here")) + 1;
    const told = facts.warnings.map(({ kind, line }) => `${kind} on ${line}`);
    if (facts.advice.some(({ kind }) => kind === "readsFile")) told.push("readsFile on 0");
    expect(told).toEqual(page ? [`${page} on ${line}`] : []);
  });
}
