// Watch, on programs in every style. In each file of programs/styles/, a comment gives one line's faulty
// twin, and another marks the line that must be lit, with what must be said of it. With no such mark,
// no line may be lit.

import { readdirSync } from "node:fs";
import { solve } from "#wasm";
import { requestFor } from "../../www/check/runner/preparing.js";
import { EXAMPLES } from "../../www/common/examples.js";
import { LANGUAGES } from "../../www/common/languages.js";
import { check, diagnosticOf, finishedRun, judge, watch } from "./in-process.js";
import { listing, programFile, withFault } from "./programs.js";
import { expect, test, textOf } from "./runtimes.js";

const PROBLEMS = [
  {
    problem: "balls",
    board: EXAMPLES.balls.basins,
    strategies: ["simulate", "union", "compress", "carry", "sweep", "memo", "iterative"],
  },
  { problem: "marbles", board: EXAMPLES.marbles.collisions, strategies: ["two-boards"] },
];

/** For each file of programs/faults/, this has what must be said, and the line that must be lit, if any may. */
const FAULTS = {
  "balls-heights-as-text": ["asText", "board[x][y] < low:"],
  "balls-seven-neighbours": ["neverRead", "board[x][y] < low:"],
  "balls-union-reversed": ["backwards", "parent[b] = a"],
  "marbles-index-wraps": ["wrapped", "if nr < n and nc < n"],
  "marbles-next-never-cleared": ["wrongEnd"],
  "marbles-one-row-shared": ["wrongEnd"],
  "marbles-one-tick-short": ["notFound"],
  "marbles-stays-on-peak": ["ownHeight", "= a[r][c], r, c"],
};

/** Each is a fault of state, as a change of the right program, with the line that must be lit. */
const SHARINGS = {
  wrongEnd: ["let next = Array(n).fill(Array(n).fill(0));"],
  oneList: ["let next = kept;", "now = next;"],
};

export function testSharingInJavaScript() {
  for (const [kind, [makeNext, code]] of Object.entries(SHARINGS)) {
    test(`JavaScript's tracer sees ${kind}`, async ({ runtimes }) => {
      const source = `
        const [[n, , t], ...rest] = require("fs").readFileSync(0, "utf8").trim().split("\\n").map((line) => line.split(" ").map(Number));
        const a = rest.slice(0, n), blank = () => a.map((row) => row.map(() => 0)), kept = blank();
        let now = blank();
        for (const [r, c] of rest.slice(n)) now[r - 1][c - 1] = 1;
        for (let tick = 0; tick < t; tick++) {
          ${makeNext}
          for (let r = 0; r < n; r++) for (let c = 0; c < n; c++) {
            if (now[r][c] !== 1) continue;
            let top = 0, to;
            for (const [y, x] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
              if (a[y]?.[x] > top) [top, to] = [a[y][x], [y, x]];
            }
            next[to[0]][to[1]] += 1;
          }
          now = next;
        }
        console.log(now.flat().filter((count) => count === 1).length);`;
      const seen = await faultOf(runtimes, { problem: "marbles", language: "javascript", source });
      expect(seen.kind).toBe(kind);
      expect(seen.line).toEqual(code && expect.stringContaining(code));
    });
  }
}

export function testFaultsOfLearners() {
  for (const [name, [kind, code]] of Object.entries(FAULTS)) {
    test(`${name} is seen as ${kind}`, async ({ runtimes }) => {
      const source = programFile(`faults/${name}.py.txt`);
      const seen = await faultOf(runtimes, {
        problem: name.split("-")[0],
        language: "python",
        source,
      });
      expect(seen.kind).toBe(kind);
      expect(seen.line).toEqual(code && expect.stringContaining(code));
    });
  }
}

export function testBlame(language) {
  const [extension] = LANGUAGES[language].extensions;
  for (const { problem, board, strategies } of PROBLEMS) {
    const files = readdirSync("tests/programs/styles").filter(
      (file) => file.startsWith(problem) && file.endsWith(`.${extension}.txt`),
    );
    test(`${problem} has programs in several styles of ${language}`, () => {
      expect(files.length).toBeGreaterThan(2);
    });
    for (const file of files) {
      const source = programFile(`styles/${file}`);
      testRightProgram(file, { problem, language, source }, board);
      testFaultyProgram(file, { problem, language, source: withFault(source) });
    }
    for (const id of strategies) {
      const source = listing(id, extension);
      testRightProgram(`${id}.${extension}`, { problem, language, source }, board);
    }
  }
}

function testRightProgram(name, { problem, language, source }, board) {
  test(`${name}: tracing changes no output, and accuses no right program`, async ({ runtimes }) => {
    const { run, outline, stepAt } = await watch(runtimes, problem, language, source, board);
    expect(wordsOf(textOf(run))).toEqual(wordsOf(solve(board, { problem })));
    expect(stepAt(outline.length).printed).toBe(run.output.length);
    expect(outline).toMatchObject({ complete: true, isRight: true });
    expect(outline.firstWrong).toBeFalsy();

    // Its plain runs are made to look wrong, and its trace must still show no wrong step.
    const prepared = await runtimes.compile(language, source, problem);
    const slandered = {
      run: async () => finishedRun("-1"),
      trace: (task) => prepared.toolchain.trace(task),
    };
    const request = requestFor(problem, language, prepared);
    const report = await check(request, slandered, { canTrace: true });
    expect(diagnosticOf(report, "step.").message.code).toBe("step.notFound");
  });
}

function testFaultyProgram(file, { problem, language, source }) {
  test(`${file}: its fault is named, and the line that decides it is lit`, async ({ runtimes }) => {
    const marked = source.split("\n").find((line) => line.includes("blame: "));
    const kinds = marked ? [marked.split("blame: ")[1]] : ["unseen", "notFound"];
    const seen = await faultOf(runtimes, { problem, language, source });
    expect(kinds).toContain(seen.kind);
    expect(seen.line).toBe(marked);
  });
}

async function faultOf(runtimes, { problem, language, source }) {
  const report = await judge(runtimes, problem, language, source, { canTrace: true });
  expect(report.verdict).toBe("wrong-answer");
  const { message, lines } = diagnosticOf(report, "step.");
  const { code } = message.values.cause ?? message;
  return { kind: code.split(".")[1], line: source.split("\n")[lines[0] - 1] };
}

const wordsOf = (text) => text.trim().split(/\s+/);
