import java.io.*;
import java.util.*;

public class Main {
  static int rows, cols, cells;
  static int[] height, root, balls;
  static boolean[] seen;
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

  static int find(int cell) {
    if (!seen[cell]) {
      seen[cell] = true;
      int lowest = lowestAround(cell);  // @look
      if (lowest != cell) {
        root[cell] = find(lowest);  // @follow @compress
      }
    }
    return root[cell];  // @found
  }

  static void solve() {
    root = new int[cells];
    Arrays.setAll(root, cell -> cell);  // @start
    seen = new boolean[cells];
    balls = new int[cells];
    for (int cell = 0; cell < cells; cell++) {  // @count-phase
      int end = find(cell);  // @ask
      balls[end]++;  // @count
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
    // The usual stack holds about 10,000 calls.
    new Thread(null, Main::solve, "", 1 << 28).start();
  }
}
