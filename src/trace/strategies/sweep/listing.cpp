#include <algorithm>
#include <iostream>
#include <numeric>
#include <vector>
using namespace std;

int rows, cols, cells;
vector<int> height, order, balls;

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

int main() {
  cin.tie(nullptr)->sync_with_stdio(false);
  cin >> rows >> cols;
  cells = rows * cols;
  height.resize(cells);
  for (int& value : height) cin >> value;

  order.resize(cells);
  iota(order.begin(), order.end(), 0);  // @start
  balls.assign(cells, 1);
  sort(order.begin(), order.end(), [](int a, int b) {  // @sorted
    return height[a] > height[b];
  });
  for (int cell : order) {  // @pour-phase
    int lowest = lowestAround(cell);  // @look
    if (lowest != cell) {
      balls[lowest] += balls[cell];  // @pour
      balls[cell] = 0;
    }
  }

  for (int i = 0; i < cells; i++)  // @done
    cout << balls[i] << " \n"[i % cols == cols - 1];
}
