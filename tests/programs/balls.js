// Solutions to Balls, right and wrong, as people write them. The argument picks one.

import { readFileSync } from "node:fs";

const kind = process.argv[2];
const input = kind === "exits-at-once" && process.platform !== "win32" ? "/dev/stdin" : 0;
const [rows, cols, ...height] = readFileSync(input, "utf8").trim().split(/\s+/).map(Number);
const cells = [...height.keys()];

function lowestAround(cell) {
  const [row, col] = [Math.floor(cell / cols), cell % cols];
  let best = cell;
  for (let r = Math.max(0, row - 1); r <= Math.min(rows - 1, row + 1); r++) {
    for (let c = Math.max(0, col - 1); c <= Math.min(cols - 1, col + 1); c++) {
      if (kind === "four-neighbours" && r !== row && c !== col) continue;
      const bar = kind === "first-smaller" ? cell : best;
      if (height[r * cols + c] < height[bar]) best = r * cols + c;
    }
  }
  return best;
}

const next = cells.map(lowestAround);
const balls = cells.map(() => 0);
const find = (cell) => {
  if (next[cell] !== cell) next[cell] = find(next[cell]);
  return next[cell];
};

if (kind === "one-tick") {
  for (const cell of cells) balls[next[cell]]++;
} else if (kind === "recursive") {
  for (const cell of cells) balls[find(cell)]++;
} else if (kind === "quadratic") {
  for (let cell of cells) {
    while (next[cell] !== cell) cell = next[cell];
    balls[cell]++;
  }
} else if (kind === "union-by-size") {
  const parent = [...cells];
  const top = (cell) => (parent[cell] === cell ? cell : top(parent[cell]));
  balls.fill(1);
  for (const cell of cells.filter((cell) => next[cell] !== cell)) {
    let [large, small] = [top(cell), top(next[cell])];
    if (balls[large] < balls[small]) [large, small] = [small, large];
    parent[small] = large;
    balls[large] += balls[small];
    balls[small] = 0;
  }
} else {
  balls.fill(1);
  for (const cell of cells.toSorted((a, b) => height[b] - height[a])) {
    if (next[cell] === cell) continue;
    balls[next[cell]] += balls[cell];
    if (kind !== "keeps-passing") balls[cell] = 0;
  }
}

// No known mistake: it is right until a basin has more than nine balls.
const shown = kind === "unheard-of" ? balls.map((count) => Math.min(count, 9)) : balls;
const lines = Array.from({ length: rows }, (_, row) => shown.slice(row * cols, (row + 1) * cols));
const print = () => console.log(lines.map((line) => `${line.join(" ")} \r`).join("\n"));
if (kind === "exits-at-once") {
  print();
  process.exit();
}
setTimeout(print, kind === "slow-once" && rows === 500 && cols === 1 ? 2100 : 0);
