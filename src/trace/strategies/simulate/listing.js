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

const place = [...cells]; // @start
const balls = cells.map(() => 0);
let moved = true;
while (moved) {
  // @round-phase
  moved = false;
  for (const ball of cells) {
    const lowest = lowestAround(place[ball]); // @look
    if (lowest !== place[ball]) {
      place[ball] = lowest; // @roll
      moved = true;
    }
  }
}
for (const cell of place) balls[cell]++;

const lines = [];
for (let r = 0; r < rows; r++) {
  lines.push(balls.slice(r * cols, (r + 1) * cols).join(" "));
}
console.log(lines.join("\n")); // @done
