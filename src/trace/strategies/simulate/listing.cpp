#include <iostream>
#include <numeric>
#include <vector>
using namespace std;

int rows, cols, cells;
vector<int> height, place, balls;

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

  place.resize(cells);
  iota(place.begin(), place.end(), 0);  // @start
  balls.assign(cells, 0);
  bool moved = true;
  while (moved) {  // @round-phase
    moved = false;
    for (int ball = 0; ball < cells; ball++) {
      int lowest = lowestAround(place[ball]);  // @look
      if (lowest != place[ball]) {
        place[ball] = lowest;  // @roll
        moved = true;
      }
    }
  }
  for (int cell : place) balls[cell]++;

  for (int i = 0; i < cells; i++)  // @done
    cout << balls[i] << " \n"[i % cols == cols - 1];
}
