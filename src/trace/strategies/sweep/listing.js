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

const order = [...cells]; // @start
const balls = cells.map(() => 1);
order.sort((a, b) => height[b] - height[a]); // @sorted
for (const cell of order) {
  // @pour-phase
  const lowest = lowestAround(cell); // @look
  if (lowest !== cell) {
    balls[lowest] += balls[cell]; // @pour
    balls[cell] = 0;
  }
}

const lines = [];
for (let r = 0; r < rows; r++) {
  lines.push(balls.slice(r * cols, (r + 1) * cols).join(" "));
}
console.log(lines.join("\n")); // @done
