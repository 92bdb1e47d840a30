import java.io.*;
import java.util.*;

public class Main {
  static int rows, cols, cells;
  static int[] height, place, balls;
  static StreamTokenizer in = new StreamTokenizer(
      new BufferedReader(new InputStreamReader(System.in)));

  static int nextInt() throws IOException {
    in.nextToken();
    return (int) in.nval;
  }

  static int lowestAround(int cell) {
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

  static void solve() {
    place = new int[cells];
    Arrays.setAll(place, cell -> cell);  // @start
    balls = new int[cells];
    boolean moved = true;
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

    StringBuilder out = new StringBuilder();
    for (int i = 0; i < cells; i++)
      out.append(balls[i])
         .append((i + 1) % cols == 0 ? '\n' : ' ');
    System.out.print(out);  // @done
  }

  public static void main(String[] args) throws IOException {
    rows = nextInt();
    cols = nextInt();
    cells = rows * cols;
    height = new int[cells];
    for (int i = 0; i < cells; i++) height[i] = nextInt();
    solve();
  }
}
