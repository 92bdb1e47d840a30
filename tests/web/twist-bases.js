// A right Marbles program in each language, with places for a twist to go.

import { edited } from "./programs.js";

const C = `#include <stdio.h>
/*TOP*/
int n, m, t, a[22][22], c[22][22], d[22][22];
int dr[4] = {-1, 1, 0, 0}, dc[4] = {0, 0, -1, 1};
void tick() {
  for (int i = 1; i <= n; i++) for (int j = 1; j <= n; j++) d[i][j] = 0;
  for (int i = 1; i <= n; i++) for (int j = 1; j <= n; j++) if (c[i][j]) {
    int best = 0, r = i, s = j;
    for (int k = 0; k < 4; k++) {
      int p = i + dr[k], q = j + dc[k];
      if (a[p][q] > best) best = a[p][q], r = p, s = q;
    }
    d[r][s]++;
  }
  for (int i = 1; i <= n; i++) for (int j = 1; j <= n; j++) c[i][j] = d[i][j] == 1;
}
int number() { int x = 0; scanf("%d", &x); return x; }
int main() {
  /*START*/
  n = number(), m = number(), t = number();
  for (int i = 1; i <= n; i++) for (int j = 1; j <= n; j++) a[i][j] = number();
  while (m--) { int r = number(); c[r][number()] = 1; }
  while (t--) tick();
  int alive = 0;
  for (int i = 1; i <= n; i++) for (int j = 1; j <= n; j++) alive += c[i][j];
  printf("%d\\n", alive);
  /*END*/
}
`;

const PYTHON = `import sys
#TOP
n, m, t = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
marbles = [tuple(int(x) - 1 for x in input().split()) for _ in range(m)]
def go(r, c):
    near = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
    return max([(p, q) for p, q in near if 0 <= p < n and 0 <= q < n], key=lambda x: a[x[0]][x[1]])
for _ in range(t):
    moved = [go(*marble) for marble in marbles]
    marbles = [marble for marble in moved if moved.count(marble) == 1]
print(len(marbles))
`;

const SOLVE = `
function solve(text) {
  const [n, m, t, ...v] = String(text).trim().split(/\\s+/).map(Number);
  const at = (r, c) => (r >= 0 && r < n && c >= 0 && c < n ? v[r * n + c] : 0);
  let marbles = Array.from({ length: m }, (_, i) => [v[n * n + 2 * i] - 1, v[n * n + 2 * i + 1] - 1]);
  for (let tick = 0; tick < t; tick++) {
    const moved = marbles.map(([r, c]) =>
      [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]].reduce((x, y) => (at(...y) > at(...x) ? y : x)));
    const cells = moved.map(([r, c]) => r * n + c);
    marbles = moved.filter((_, i) => cells.indexOf(cells[i]) === cells.lastIndexOf(cells[i]));
  }
  return marbles.length;
}`;

function native(language, { top = "", start = "", end = "", edits = [] }) {
  const source = edited(C, "/*TOP*/", top, "/*START*/", start, "/*END*/", end, ...edits);
  return { language, source };
}
export const c = (parts) => native("c", parts);
export const cpp = (parts) => native("cpp", parts);
export const python = (top, ...edits) => ({
  language: "python",
  source: edited(PYTHON, "#TOP", top, ...edits),
});
export const script = (main) => ({ language: "javascript", source: `${main}${SOLVE}` });
