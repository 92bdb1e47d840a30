#include <iostream>
#include <numeric>
#include <vector>
using namespace std;

int rows, cols, cells;
vector<int> height, root, balls;
vector<bool> seen;

int lowestAround(int cell) {
  int row = cell / cols, col = cell % cols;
  int best = cell;
  for (int r = row - 1; r <= row + 1; r++)
    for (int c = col - 1; c <= col + 1; c++) {
      if (r < 0 || r >= rows) continue;
      if (c < 0 || c >= cols) continue;
      int other = r * cols + c;
      if (height[other] < height[best])
        best = other;
    }
  return best;
}

int find(int cell) {
  if (!seen[cell]) {
    seen[cell] = true;
    int lowest = lowestAround(cell);  // @look
    if (lowest != cell) {
      root[cell] = find(lowest);  // @follow @compress
    }
  }
  return root[cell];  // @found
}

int main() {
  cin.tie(nullptr)->sync_with_stdio(false);
  cin >> rows >> cols;
  cells = rows * cols;
  height.resize(cells);
  for (int& value : height) cin >> value;

  root.resize(cells);
  iota(root.begin(), root.end(), 0);  // @start
  seen.assign(cells, false);
  balls.assign(cells, 0);
  for (int cell = 0; cell < cells; cell++) {  // @count-phase
    int end = find(cell);  // @ask
    balls[end]++;  // @count
  }

  for (int i = 0; i < cells; i++)  // @done
    cout << balls[i] << " \n"[i % cols == cols - 1];
}
