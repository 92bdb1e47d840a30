// Tests the judge's tests. A hole is a small change of a right program that passes the suite, and
// fails on a legal board. ROLLBOARD_MUTANTS=20 tries twenty times as many changes, on more boards.

import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { rollboard } from "./command.js";
import { ballsBoard, diceFrom, marblesBoard, shuffled } from "./hard-boards.js";
import { checkerOf, limitsIn, slipsIn } from "./mutants.js";
import { listing, programFile } from "./programs.js";

const EFFORT = Number(process.env.ROLLBOARD_MUTANTS ?? 1);
const times = (count, make) => Array.from({ length: Math.ceil(count) }, make);

const PROBLEMS = {
  marbles: {
    programs: [listing("two-boards", "js"), programFile("marbles-fixed-arrays.js.txt")],
    limits: [3, 9, 15, 19, 31, 49, 63, 90, 98, 99, 127, 199, 255, 350, 399].concat([
      "side",
      "2 * side",
      "4 * side",
      "second",
      "(side * side) >> 1",
      "side * side - 1",
    ]),
    mutants: 300,
    boards: (die) => times(500 * Math.sqrt(EFFORT), () => marblesBoard(die)),
  },
  balls: {
    programs: [listing("iterative", "js"), programFile("balls-fixed-arrays.js.txt")],
    limits: [99, 255, 498, 499, 999, 32_767, 65_535, 99_999, 124_000, 131_071].concat([
      249_999,
      250_000,
      262_143,
      299_999,
      "side",
      "second",
      "side + second",
      "side * side",
      "(side * second) >> 1",
    ]),
    mutants: 40,
    boards(die) {
      const side = () => [1, 2, 1 + die(500), 499, 500, 500][die(6)];
      return [
        ...times(100 * Math.sqrt(EFFORT), () => ballsBoard(die, 1 + die(12), 1 + die(12))),
        ...times(8 * Math.sqrt(EFFORT), () => ballsBoard(die, side(), side())),
      ];
    },
  },
};

function suiteOf(problem) {
  const folder = test.info().outputPath();
  rollboard("gen", { problem, suite: folder });
  const read = (name) => readFileSync(`${folder}/${name}`, "utf8");
  const inputs = readdirSync(folder).filter((name) => name.endsWith(".in"));
  return inputs.map((name) => ({ input: read(name), output: read(name.replace(/in$/, "out")) }));
}

const smallFirst = (boards) => boards.sort((one, other) => one.input.length - other.input.length);

for (const [problem, { programs, limits, mutants, boards }] of Object.entries(PROBLEMS)) {
  test(`no small change of a right program passes the suite and is wrong: ${problem} @slow`, () => {
    test.setTimeout(EFFORT * 300_000);
    const die = diceFrom(Number(process.env.ROLLBOARD_SEED ?? 16957));
    const suite = smallFirst(suiteOf(problem));
    const hardBoards = smallFirst(boards(die));
    for (const program of programs) {
      expect([...suite, ...hardBoards].every(checkerOf(program))).toBe(true);
    }

    const all = programs.flatMap((it) => [
      ...slipsIn(it),
      ...limitsIn(it, limits, hardBoards.concat(suite)),
    ]);
    const tried = shuffled(all, die).slice(0, EFFORT * mutants);
    const holes = [];
    let passes = 0;
    for (const { name, source, mayDifferOn } of tried) {
      const check = checkerOf(source);
      const isRight = (board) => !mayDifferOn(board) || check(board);
      if (!suite.every(isRight)) continue;
      passes++;
      const board = hardBoards.find((board) => !isRight(board));
      if (board) holes.push(`${name}, on ${board.input.split("\n", 1)}`);
    }
    if (EFFORT > 1)
      console.log(
        `${problem}: ${tried.length} of ${all.length} tried, ${passes} pass, ${holes.length} holes`,
      );
    expect(holes).toEqual([]);
    expect(passes).toBeLessThan(tried.length);
  });
}
