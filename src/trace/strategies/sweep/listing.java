import java.io.*;
import java.util.*;

public class Main {
  static int rows, cols, cells;
  static int[] height, balls;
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
    Integer[] order = new Integer[cells];
    Arrays.setAll(order, cell -> cell);  // @start
    balls = new int[cells];
    Arrays.fill(balls, 1);
    Arrays.sort(order, (a, b) ->  // @sorted
        Integer.compare(height[b], height[a]));
    for (int cell : order) {  // @pour-phase
      int lowest = lowestAround(cell);  // @look
      if (lowest != cell) {
        balls[lowest] += balls[cell];  // @pour
        balls[cell] = 0;
      }
    }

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
