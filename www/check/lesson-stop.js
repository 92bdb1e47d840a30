// The lesson's last stop for Balls: a program to judge and to fix.

import { currentReport, judged } from "./judging.js";
import { search } from "./report/fix.js";

/** It never looks at the row below. */
export const FAULTY_PROGRAM = `const input = require("fs").readFileSync(0, "utf8");
const [rows, cols, ...height] = input.trim().split(/\\s+/).map(Number);

function lowestAround(cell) {
  const row = Math.floor(cell / cols);
  const col = cell % cols;
  let best = cell;
  for (let r = row - 1; r < row + 1; r++) {
    for (let c = col - 1; c <= col + 1; c++) {
      if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
      if (height[r * cols + c] < height[best]) best = r * cols + c;
    }
  }
  return best;
}

function find(cell) {
  while (parent[cell] !== cell) {
    parent[cell] = parent[parent[cell]];
    cell = parent[cell];
  }
  return cell;
}

const parent = [];
for (let cell = 0; cell < rows * cols; cell++) {
  parent[cell] = lowestAround(cell);
}
const balls = parent.map(() => 0);
for (let cell = 0; cell < rows * cols; cell++) {
  balls[find(cell)] += 1;
}
for (let row = 0; row < rows; row++) {
  console.log(balls.slice(row * cols, (row + 1) * cols).join(" "));
}
`;

/** @returns {import("../lesson/outcomes.js").Outcome | undefined} */
export function outcomeOfJudging() {
  if (!judged.value) return undefined;
  if (!currentReport.value) return { state: "begun", words: "changed" };
  if (currentReport.value.verdict === "passed") return { state: "done", words: "done" };
  return { state: "missed", words: search.value?.fix ? "hinted" : "miss" };
}
