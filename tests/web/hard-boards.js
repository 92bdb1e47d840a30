// Legal boards that go to the judges' limits, with answers by brute force. They share nothing with the suite.

/** Gives a function that throws a die with so many sides, counted from 0. */
export function diceFrom(seed) {
  let state = seed;
  return (sides) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * sides);
  };
}

export function shuffled(items, die) {
  const list = [...items];
  for (let last = list.length - 1; last > 0; last--) {
    const other = die(last + 1);
    [list[last], list[other]] = [list[other], list[last]];
  }
  return list;
}

const upTo = (count) => Array.from({ length: count }, (_, index) => index);
const linesOf = (values, cols) =>
  upTo(values.length / cols).map((row) => values.slice(row * cols, (row + 1) * cols).join(" "));

/** Lists the cells up, down, left and right, and then those in the corners if they are wanted. */
function around(cell, rows, cols, hasCorners) {
  const [row, col] = [Math.floor(cell / cols), cell % cols];
  const cells = [];
  for (let way = 0; way < (hasCorners ? 8 : 4); way++) {
    const r = row + [-1, 1, 0, 0, -1, -1, 1, 1][way];
    const c = col + [0, 0, -1, 1, -1, 1, -1, 1][way];
    if (r >= 0 && r < rows && c >= 0 && c < cols) cells.push(r * cols + c);
  }
  return cells;
}

/** A path that goes along every second line, turned and mirrored at random. */
function windingPath(rows, cols, die) {
  const [goesDown, mirrorsRows, mirrorsCols] = [die(2), die(2), die(2)];
  const [lines, length] = goesDown ? [cols, rows] : [rows, cols];
  const path = [];
  for (let line = 0; line < lines; line++) {
    const along = line % 4 < 2 ? upTo(length) : upTo(length).reverse();
    for (const place of line % 2 === 0 ? along : along.slice(-1)) {
      const [r, c] = goesDown ? [place, line] : [line, place];
      path.push((mirrorsRows ? rows - 1 - r : r) * cols + (mirrorsCols ? cols - 1 - c : c));
    }
  }
  return path;
}

export function marblesBoard(die) {
  const side = die(3) ? 2 + die(19) : 20;
  const cells = upTo(side * side);
  const style = die(4);
  const levels = [1, 2, 5, 100][die(4)];
  const lowest = 1 + die(101 - levels);
  const heights = cells.map(() => (style === 0 ? 1 : lowest + die(levels)));
  let places = cells;
  if (style === 0) {
    places = windingPath(side, side, die).slice(0, 198);
    for (const [index, cell] of places.entries()) heights[cell] = 100 - (index >> 1);
  }
  const next = cells.map((cell) =>
    around(cell, side, side).reduce((best, other) =>
      heights[other] > heights[best] ? other : best,
    ),
  );
  // Marbles that head for different cells, or that are in their loops already, make a large answer.
  if (style === 1) places = cells.filter((cell) => next.indexOf(next[cell]) === cell);
  if (style === 2) places = cells.filter((cell) => next[next[cell]] === cell);
  const count = [2, 3, 1 + die(places.length), places.length][die(4)];
  let marbles = shuffled(places, die).slice(0, count);
  const ticks = [1, 1 + die(10), 1 + die(100), 100][die(4)];
  const starts = marbles.map((cell) => `${Math.floor(cell / side) + 1} ${(cell % side) + 1}`);
  const input = [`${side} ${marbles.length} ${ticks}`, ...linesOf(heights, side), ...starts];

  for (let tick = 0; tick < ticks; tick++) {
    const moved = marbles.map((cell) => next[cell]);
    marbles = moved.filter((cell) => moved.indexOf(cell) === moved.lastIndexOf(cell));
  }
  return { input: `${input.join("\n")}\n`, output: String(marbles.length) };
}

export function ballsBoard(die, rows, cols) {
  const cells = upTo(rows * cols);
  let fromLowest = shuffled(cells, die);
  const style = die(3);
  if (style === 1) fromLowest = [...new Set([...windingPath(rows, cols, die), ...fromLowest])];
  if (style === 2) {
    const [row, col] = [[0, rows - 1, die(rows)][die(3)], [0, cols - 1, die(cols)][die(3)]];
    const distance = cells.map(
      (it) => (Math.floor(it / cols) - row) ** 2 + ((it % cols) - col) ** 2,
    );
    fromLowest.sort((one, other) => distance[one] - distance[other]);
  }
  const lowest = [0, 300_001 - cells.length, die(300_002 - cells.length)][die(3)];
  const heights = [...cells];
  for (const [rank, cell] of fromLowest.entries()) heights[cell] = lowest + rank;

  const balls = cells.map(() => 1);
  for (const cell of fromLowest.reverse()) {
    const lower = (best, other) => (heights[other] < heights[best] ? other : best);
    const target = around(cell, rows, cols, true).reduce(lower, cell);
    if (target !== cell) [balls[target], balls[cell]] = [balls[target] + balls[cell], 0];
  }
  return {
    input: `${rows} ${cols}\n${linesOf(heights, cols).join("\n")}\n`,
    output: linesOf(balls, cols).join("\n"),
  };
}
