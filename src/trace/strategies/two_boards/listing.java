import java.util.*;

public class Main {
  // Up, down, left, right: the first of equals wins.
  static final int[] DOWN = {-1, 1, 0, 0};
  static final int[] RIGHT = {0, 0, -1, 1};
  static int n;
  static int[] height;

  static int highestAround(int cell) {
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

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    n = in.nextInt();
    int m = in.nextInt(), ticks = in.nextInt();
    int cells = n * n;
    height = new int[cells];
    Arrays.setAll(height, cell -> in.nextInt());
    int[] board = new int[cells];
    while (m-- > 0) {
      int row = in.nextInt(), col = in.nextInt();
      board[(row - 1) * n + col - 1] = 1;
    }

    for (int tick = 0; tick < ticks; tick++) {  // @start
      int[] next_board = new int[cells];  // @tick-phase
      for (int cell = 0; cell < cells; cell++) {
        if (board[cell] != 1) continue;
        int target = highestAround(cell);  // @look
        next_board[target]++;  // @move
      }
      for (int cell = 0; cell < cells; cell++) {
        if (next_board[cell] >= 2) next_board[cell] = 0;  // @collide
      }
      board = next_board;  // @swap
    }

    System.out.println(Arrays.stream(board).sum());  // @done
  }
}
