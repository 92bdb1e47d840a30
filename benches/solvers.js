// Solving 500 × 500, against the four baselines.

import assert from "node:assert";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import * as plain from "./baselines/plain.mjs";
import * as tuned from "./baselines/tuned.mjs";
import { launch } from "./launch.js";
import { COMMAND, FOLDER, interleave, library, median, report, saved } from "./measure.js";

/** @type {(what: string, target: number, ours: number, theirs: number) => void} */
const reportSpeedUp = (what, target, ours, theirs) =>
  report(
    what,
    "≥",
    target,
    theirs / ours,
    "×",
    `${ours.toFixed(2)} against ${theirs.toFixed(1)} ms`,
  );

export async function solvers() {
  const { generate, solve } = await library();
  const boards = ["random", "snake"].map((shape) => {
    const text = generate({ shape, rows: 500, cols: 500 });
    return { shape, text, file: saved(`${shape}.in`, text), answer: solve(text) };
  });

  for (const { shape, text, answer } of boards) {
    assert(plain.solve(text) === answer && tuned.solve(text) === answer);
    const [ours, ...theirs] = interleave(
      [solve, plain.solve, tuned.solve].map((solver) => () => solver(text)),
      31,
    );
    reportSpeedUp(`wasm \`solve\` against plain.mjs, ${shape}`, 30, ours, theirs[0]);
    reportSpeedUp(`wasm \`solve\` against tuned.mjs, ${shape}`, 6, ours, theirs[1]);
  }

  const programs = [[COMMAND, "solve"]];
  for (const name of ["plain", "tuned"]) {
    execFileSync("c++", [
      "-O2",
      "-std=c++17",
      "-o",
      `${FOLDER}/${name}`,
      `benches/baselines/${name}.cpp`,
    ]);
    programs.push([`${FOLDER}/${name}`]);
  }
  for (const { shape, file, answer } of boards) {
    for (const [program, ...args] of programs) {
      assert(
        execFileSync(program, args, { input: readFileSync(file), encoding: "utf8" }) === answer,
      );
    }
    const rounds = Array.from({ length: 61 }, () =>
      programs.map((program) => launch(program, file).milliseconds),
    );
    const [ours, ...theirs] = programs.map((_, index) =>
      median(rounds.map((round) => round[index])),
    );
    reportSpeedUp(`\`rollboard solve\` against plain.cpp, ${shape}`, 10, ours, theirs[0]);
    reportSpeedUp(`\`rollboard solve\` against tuned.cpp, ${shape}`, 2.7, ours, theirs[1]);
  }
}
