// The page gives a real compiler's verdict, or a warning that names the difference, or no verdict.
// The table's real verdicts are checked too, by the command.

import { SUPPORT } from "../../www/check/languages.js";
import { judge } from "./in-process.js";
import { judgeByCommand } from "./programs.js";
import { expect, test } from "./runtimes.js";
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
  test(`${language}: ${name}`, async ({ runtimes }) => {
    const [report, byCommand] = await Promise.all([
      judge(runtimes, "marbles", language, source, { mostTests: TESTS_ENOUGH }),
      judgeByCommand("marbles", SUPPORT[language].file, source),
    ]);
    expect.soft(byCommand.verdict, "the real verdict").toBe(real);

    const detail = JSON.stringify(report.errors);
    if (page === "none") {
      expect(report.verdict, detail).toBe("none");
      return;
    }
    expect(report.verdict, detail).toBe(DIFFERENCES.includes(page) ? "passed" : real);
    if (real === "does-not-compile" && !page) return;
    const line = source.split("\n").findIndex((text) => text.endsWith(" here")) + 1;
    const warnings = report.diagnostics.filter(({ severity }) => severity === "warning");
    const told = warnings.map(
      ({ message, lines }) => `${message.code.split(".")[1]} on ${lines[0] ?? 0}`,
    );
    expect(told).toEqual(page ? [`${page} on ${line}`] : []);
  });
}
