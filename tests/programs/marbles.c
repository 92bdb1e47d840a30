// A right solution to Marbles. Without ONLINE_JUDGE it reads a file, as many do at home.
#include <stdio.h>
#include <string.h>

int height[22][22], count[22][22], next[22][22];

int main(void) {
#ifndef ONLINE_JUDGE
  freopen("input.txt", "r", stdin);
#endif
  int n, left, ticks, r, c;
  if (scanf("%d %d %d", &n, &left, &ticks) != 3) return 1;
  for (r = 1; r <= n; r++)
    for (c = 1; c <= n; c++)
      if (scanf("%d", &height[r][c]) != 1) return 1;
  while (scanf("%d %d", &r, &c) == 2) count[r][c] = 1;
  while (ticks--) {
    memset(next, 0, sizeof next);
    for (r = 1; r <= n; r++)
      for (c = 1; c <= n; c++) {
        int row = r - 1, col = c;
        if (height[r + 1][c] > height[row][col]) row = r + 1, col = c;
        if (height[r][c - 1] > height[row][col]) row = r, col = c - 1;
        if (height[r][c + 1] > height[row][col]) row = r, col = c + 1;
        next[row][col] += count[r][c];
      }
    left = 0;
    for (r = 1; r <= n; r++)
      for (c = 1; c <= n; c++) left += count[r][c] = next[r][c] == 1;
  }
  printf("%d\n", left);
}
