/**
 * Balls, the way a JavaScript solution usually goes: split, nested arrays, join.
 * @param {string} text
 * @returns {string}
 */
export function solve(text) {
  const [[rows, cols], ...height] = text
    .trim()
    .split("\n")
    .map((line) => line.split(" ").map(Number));
  const parent = height.flatMap((line, row) =>
    line.map((_, col) => {
      let [lowRow, lowCol] = [row, col];
      for (let r = Math.max(row - 1, 0); r <= Math.min(row + 1, rows - 1); r++)
        for (let c = Math.max(col - 1, 0); c <= Math.min(col + 1, cols - 1); c++)
          if (height[r][c] < height[lowRow][lowCol]) [lowRow, lowCol] = [r, c];
      return lowRow * cols + lowCol;
    }),
  );
  const balls = height.map((line) => line.map(() => 0));
  for (let start = 0; start < rows * cols; start++) {
    let cell = start;
    for (; parent[cell] !== cell; cell = parent[cell]) parent[cell] = parent[parent[cell]];
    balls[Math.floor(cell / cols)][cell % cols]++;
  }
  return `${balls.map((line) => line.join(" ")).join("\n")}\n`;
}
