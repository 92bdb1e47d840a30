// The longest paths fit the judge's stack,
// but not a browser's or Node's usual one.
const input = require("node:fs").readFileSync(0, "utf8");
const numbers = input.trim().split(/\s+/).map(Number);
const [rows, cols, ...height] = numbers;
const cells = [...height.keys()];

function lowestAround(cell) {
  const row = Math.floor(cell / cols);
  const col = cell % cols;
  let best = cell;
  for (let r = row - 1; r <= row + 1; r++) {
    for (let c = col - 1; c <= col + 1; c++) {
      if (r < 0 || r >= rows) continue;
      if (c < 0 || c >= cols) continue;
      const other = r * cols + c;
      if (height[other] < height[best]) best = other;
    }
  }
  return best;
}

function find(cell) {
  if (parent[cell] === cell) return cell; // @found
  return find(parent[cell]); // @follow @return
}

function union(high, low) {
  const from = find(high);
  const to = find(low);
  parent[from] = to; // @hang
}

const parent = [...cells]; // @start
const balls = cells.map(() => 0);
for (const cell of cells) {
  // @join-phase
  const lowest = lowestAround(cell); // @look
  if (lowest !== cell) union(cell, lowest); // @union
}
for (const cell of cells) {
  // @count-phase
  const root = find(cell); // @ask
  balls[root]++; // @count
}

const lines = [];
for (let r = 0; r < rows; r++) {
  lines.push(balls.slice(r * cols, (r + 1) * cols).join(" "));
}
console.log(lines.join("\n")); // @done
