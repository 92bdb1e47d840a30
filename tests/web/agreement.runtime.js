// The page's runtimes and judge find the same faults as the command does with real compilers.

import { SUPPORT } from "../../www/check/languages.js";
import { diagnosticOf, judge, summaryOf } from "./in-process.js";
import { edited, judgeByCommand, listing, programFile, script } from "./programs.js";
import { expect, test } from "./runtimes.js";

const inScript = (problem, kind, ...pairs) => ({
  problem,
  language: "javascript",
  source: script(problem, kind, ...pairs),
});
const inC = (...pair) => ({
  problem: "marbles",
  language: "c",
  source: edited(programFile("marbles.c"), ...pair),
});

/** Each has the broken rule, the mistake, and the program. */
const FAULTS = [
  ["diagonals", "four-neighbours", inScript("balls", "four-neighbours")],
  ["picks-best", "first-smaller", inScript("balls", "first-smaller")],
  ["rolls-on", "one-tick", inScript("balls", "one-tick")],
  ["keeps-balls", "keeps-passing", inScript("balls", "keeps-passing")],
  ["stops", "union-by-size", inScript("balls", "union-by-size")],
  ["any-shape", "", inScript("balls", "", "[rows, cols, ...", "[cols, rows, ...")],
  ["edges", "", inScript("balls", "", "Math.max(0, row - 1)", "Math.max(1, row - 1)")],
  ["always-moves", "stays-on-peak", inScript("marbles", "stays-on-peak")],
  ["ties", "tie-order", inScript("marbles", "tie-order")],
  ["positions", "zero-based", inC("count[r][c] = 1", "count[r + 1][c + 1] = 1")],
  ["every-tick", "one-tick", inC("while (ticks--)", "if (ticks)")],
  ["two-vanish", "merges", inC("+= count[r][c]", "|= count[r][c]")],
  ["three-vanish", "", { ...inC("+= count[r][c]", "^= count[r][c]"), language: "cpp" }],
  ["largest-size", "", inC('", left)', '", n < 20 ? left : -1)')],
  ["together", "in-place", { problem: "marbles", language: "python", source: listing("in-place") }],
];

for (const [rules, mistakes, { problem, language, source }] of FAULTS) {
  test(`the page and the command both find ${rules} broken`, async ({ runtimes }) => {
    const [report, byCommand] = await Promise.all([
      judge(runtimes, problem, language, source),
      judgeByCommand(problem, SUPPORT[language].file, source),
    ]);
    expect(byCommand).toEqual({ verdict: "wrong-answer", rules, mistakes });
    expect(summaryOf(report)).toEqual(byCommand);
    // The page marks the wrong cells of this output, and offers to play the rule's board.
    expect(report.failure.hasFinished).toBe(true);
    expect(diagnosticOf(report, `rule.${rules}.`).board).toBeTruthy();
  });
}
