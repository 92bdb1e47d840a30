const input = require("node:fs").readFileSync(0, "utf8");
const numbers = input.trim().split(/\s+/).map(Number);
const [n, m, ticks] = numbers.splice(0, 3);
const height = numbers.splice(0, n * n);
const cells = [...height.keys()];
let board = cells.map(() => 0);
for (let i = 0; i < m; i++) {
  const [row, col] = numbers.splice(0, 2);
  board[(row - 1) * n + col - 1] = 1;
}

// Up, down, left, right: the first of equals wins.
const DOWN = [-1, 1, 0, 0];
const RIGHT = [0, 0, -1, 1];

function highestAround(cell) {
  let best = cell;
  for (let way = 0; way < 4; way++) {
    const r = Math.floor(cell / n) + DOWN[way];
    const c = (cell % n) + RIGHT[way];
    if (r < 0 || r >= n || c < 0 || c >= n) continue;
    const other = r * n + c;
    if (best === cell || height[other] > height[best]) {
      best = other;
    }
  }
  return best;
}

for (let tick = 0; tick < ticks; tick++) {
  // @start
  const next_board = cells.map(() => 0); // @tick-phase
  for (const cell of cells) {
    if (board[cell] !== 1) continue;
    const target = highestAround(cell); // @look
    next_board[target]++; // @move
  }
  for (const cell of cells) {
    if (next_board[cell] >= 2) next_board[cell] = 0; // @collide
  }
  board = next_board; // @swap
}

console.log(board.reduce((sum, count) => sum + count)); // @done
