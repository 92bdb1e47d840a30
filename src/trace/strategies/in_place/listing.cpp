// WRONG ON PURPOSE: it reads and writes one board.
#include <iostream>
#include <numeric>
#include <vector>
using namespace std;

// Up, down, left, right: the first of equals wins.
const int DOWN[] = {-1, 1, 0, 0};
const int RIGHT[] = {0, 0, -1, 1};
int n, m, ticks;
vector<int> height;

int highestAround(int cell) {
  int best = cell;
  for (int way = 0; way < 4; way++) {
    int r = cell / n + DOWN[way];
    int c = cell % n + RIGHT[way];
    if (r < 0 || r >= n || c < 0 || c >= n) continue;
    int other = r * n + c;
    if (best == cell || height[other] > height[best]) {
      best = other;
    }
  }
  return best;
}

int main() {
  cin >> n >> m >> ticks;
  int cells = n * n;
  height.resize(cells);
  for (int& value : height) cin >> value;
  vector<int> board(cells);
  for (int row, col; m-- && cin >> row >> col;)
    board[(row - 1) * n + col - 1] = 1;

  for (int tick = 0; tick < ticks; tick++) {  // @start @tick-phase
    for (int cell = 0; cell < cells; cell++) {
      if (board[cell] != 1) continue;  // @moves-again @blocked
      int target = highestAround(cell);  // @look
      board[cell]--;
      board[target]++;  // @move
    }
    for (int cell = 0; cell < cells; cell++) {
      if (board[cell] >= 2) board[cell] = 0;  // @collide
    }
  }

  cout << accumulate(board.begin(), board.end(), 0) << "\n";  // @done
}
