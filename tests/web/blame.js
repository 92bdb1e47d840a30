// Watch, on programs in every style. In each file of programs/styles/, a comment gives one line's faulty
// twin, and another marks the write that this fault causes, with its array.

import { readdirSync } from "node:fs";
import { solve } from "#wasm";
import { EXAMPLES } from "../../www/common/examples.js";
import { LANGUAGES } from "../../www/common/languages.js";
import { judge, watch } from "./in-process.js";
import { expect, test, textOf } from "./kits.js";
import { listing, programFile, withFault } from "./programs.js";

const PROBLEMS = [
  {
    problem: "balls",
    board: EXAMPLES.balls.basins,
    strategies: ["simulate", "union", "compress", "carry", "sweep", "memo", "iterative"],
  },
  { problem: "marbles", board: EXAMPLES.marbles.collisions, strategies: ["two-boards"] },
];

/** Its faulty write puts 0 over 0, which no tracer sees. The count that follows is blamed. */
const BLAMED_LATE = { "balls-encoded.py.txt": "out[y][x] += 1" };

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
  test(`${name}: tracing changes no output, and accuses no right program`, async ({ kits }) => {
    const { run, outline, stepAt } = await watch(kits, problem, language, source, board);
    expect(wordsOf(textOf(run))).toEqual(wordsOf(solve(board, { problem })));
    expect(stepAt(outline.length).printed).toBe(run.output.length);
    expect(outline).toMatchObject({ complete: true, isRight: true });
    expect(outline.firstWrong).toBeFalsy();
  });
}

function testFaultyProgram(file, { problem, language, source }) {
  test(`${file}: the first wrong step is the write that the fault caused`, async ({ kits }) => {
    const { verdict, board } = await judge(kits, problem, language, source);
    expect(verdict).toBe("wrong-answer");
    const { outline, stepAt } = await watch(kits, problem, language, source, board.text);
    const { step, entry } = outline.firstWrong;
    const [blamedArray] = outline.arrays[entry[0]];
    const blamedLine = source.split("\n")[stepAt(step).line - 1];
    expect(blamedLine).toContain(BLAMED_LATE[file] ?? `blame: ${blamedArray}`);
  });
}

const wordsOf = (text) => text.trim().split(/\s+/);
