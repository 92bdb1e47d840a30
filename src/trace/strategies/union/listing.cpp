#include <iostream>
#include <numeric>
#include <vector>
using namespace std;

int rows, cols, cells;
vector<int> height, parent, balls;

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
  if (parent[cell] == cell) return cell;  // @found
  return find(parent[cell]);  // @follow @return
}

void unite(int high, int low) {
  int from = find(high);
  int to = find(low);
  parent[from] = to;  // @hang
}

int main() {
  cin.tie(nullptr)->sync_with_stdio(false);
  cin >> rows >> cols;
  cells = rows * cols;
  height.resize(cells);
  for (int& value : height) cin >> value;

  parent.resize(cells);
  iota(parent.begin(), parent.end(), 0);  // @start
  balls.assign(cells, 0);
  for (int cell = 0; cell < cells; cell++) {  // @join-phase
    int lowest = lowestAround(cell);  // @look
    if (lowest != cell) unite(cell, lowest);  // @union
  }
  for (int cell = 0; cell < cells; cell++) {  // @count-phase
    int root = find(cell);  // @ask
    balls[root]++;  // @count
  }

  for (int i = 0; i < cells; i++)  // @done
    cout << balls[i] << " \n"[i % cols == cols - 1];
}
