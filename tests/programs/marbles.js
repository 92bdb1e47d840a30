// Solutions to Marbles, right and wrong, as people write them. The argument picks one.

import { readFileSync } from "node:fs";

const kind = process.argv[2];
const lines = readFileSync(0, "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split(" ").map(Number));
const [n, , ticks] = lines[0];
const height = lines.slice(1, n + 1);
const empty = () => height.map((row) => row.map(() => 0));

let board = empty();
const first = kind === "zero-based" ? 0 : 1;
for (const [row, col] of lines.slice(n + 1)) board[row - first][col - first] = 1;

function target(row, col) {
  let [best, top] = [[row, col], kind === "stays-on-peak" ? height[row][col] : 0];
  for (const [r, c] of [
    [row - 1, col],
    [row + 1, col],
    [row, col - 1],
    [row, col + 1],
  ]) {
    const there = height[r]?.[c];
    if (kind === "tie-order" ? there >= top : there > top) [best, top] = [[r, c], there];
  }
  return best;
}

for (let tick = 0; tick < (kind === "one-tick" ? 1 : ticks); tick++) {
  const after = kind === "in-place" ? board : empty();
  for (let row = 0; row < n; row++) {
    for (let col = 0; col < n; col++) {
      if (board[row][col] !== 1) continue;
      const [r, c] = target(row, col);
      board[row][col] = 0;
      after[r][c] = kind === "merges" ? 1 : after[r][c] + 1;
    }
  }
  board = after.map((row) => row.map((count) => (count > 1 ? 0 : count)));
}
console.log(String(board.flat().reduce((sum, count) => sum + count)));
