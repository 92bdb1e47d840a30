// The runtimes for C and C++: clang, and what runs its wasm.

import { testEndlessLoop, testErrorLines, testReaders, testUnruly } from "./every-language.js";
import { diagnosticOf, judge, summaryOf } from "./in-process.js";
import { expect, test } from "./runtimes.js";

const SCANF = 'int x, sum = 0; while (scanf("%d", &x) == 1) sum += x; printf("%d", sum);';

testReaders("cpp", {
  "cin, and a global named count": `#include <iostream>
    using namespace std;
    int count[501][501];
    int main() { count[0][0]++; int x, sum = 0; while (cin >> x) sum += x; cout << sum << endl; }`,
  "input.txt": `#include <cstdio>\nmain() { freopen("input.txt", "r", stdin); ${SCANF} }`,
});

testReaders("c", {
  "/dev/stdin": `#include <stdio.h>\nint main() { freopen("/dev/stdin", "r", stdin); ${SCANF} }`,
});

testErrorLines("c", {
  refused: "int main() {\n  oops; // here\n}\n",
  crashing: "#include <assert.h>\nint main() {\n  assert(0); // here\n}\n",
});

testUnruly("c", [
  {
    does: "hoards memory",
    source: `#include <stdlib.h>
      int main() { char *volatile p; while ((p = malloc(1 << 28))); abort(); }`,
    ending: "crashed",
    verdict: "crashed",
  },
]);

testEndlessLoop(
  "c",
  "#include <stdio.h>\nint main() { if (getchar() != EOF) for (volatile int i = 0; ; ) i++; }",
);

test("what only this compiler lacks is not called an error of the program", async ({
  runtimes,
}) => {
  const source = "int main() { try { throw 1; } catch (int) {} }";
  const { program, isUnsupported } = await runtimes.compile("cpp", source);
  expect(program).toBeUndefined();
  expect(isUnsupported).toBe(true);
});

const RECURSIVE = `#include <stdio.h>
int rows, cols, height[250000], next[250000], balls[250000];
int find(int cell) { return next[cell] == cell ? cell : (next[cell] = find(next[cell])); }
int main() {
  scanf("%d %d", &rows, &cols);
  int cells = rows * cols;
  for (int i = 0; i < cells; i++) scanf("%d", height + i), next[i] = i;
  for (int i = 0; i < cells; i++)
    for (int k = 0; k < 9; k++) {
      int r = i / cols + k / 3 - 1, c = i % cols + k % 3 - 1, j = r * cols + c;
      if (r >= 0 && r < rows && c >= 0 && c < cols && height[j] < height[next[i]]) next[i] = j;
    }
  for (int i = 0; i < cells; i++) balls[find(i)]++;
  for (int i = 0; i < cells; i++) printf("%d ", balls[i]);
}`;

test("the engine's own stack is not held against a program in C", async ({ runtimes }) => {
  const report = await judge(runtimes, "balls", "c", RECURSIVE);
  expect(summaryOf(report)).toEqual({ verdict: "too-deep", rules: "", mistakes: "" });
  expect(diagnosticOf(report, "judged.depth").message.values.moves).toBe(124_999);
  expect(diagnosticOf(report, "judged.fitted")).toBeDefined();
});

test("only an error in the program's own text is its fault", async ({ runtimes }) => {
  const cases = [
    ["c", "int getpgrp(); int main() { getpgrp(); }", true],
    ["c", "#include <sys/epoll.h>\nint main() {}", true],
    ["c", "#include <windows.h>\nint main() {}", false],
    ["c", "int mian() {}", false],
    [
      "cpp",
      "#include <bits/stdc++.h>\nstruct A {} a[2];\nint main() { std::sort(a, a + 2); }",
      true,
    ],
  ];
  for (const [language, source, isUnsupported] of cases) {
    const compiled = await runtimes.compile(language, source);
    expect([compiled.program, Boolean(compiled.isUnsupported)], source).toEqual([
      undefined,
      isUnsupported,
    ]);
  }
});

test("each kind of overrun is found, and the program goes on", async ({ runtimes }) => {
  const source = `#include <bits/stdc++.h>
    using namespace std;
    volatile int at = 3, sink;
    int main() {
      vector<vector<int>> grid(3, vector<int>(3));
      vector<bool> seen(3);
      array<int, 3> small{};
      vector<int> emptied(1);
      sink = grid[0][at];
      sink = seen[at];
      sink = small[at];
      sink = grid[at - 1][at - 1];
      emptied.pop_back(), sink = emptied.front();
      puts("done");
    }`;
  const { printed, warnings } = await runtimes.run("cpp", source);
  expect(printed).toBe("done\n");
  const overruns = [9, 10, 11].map((line) => ({ kind: "overrun", line }));
  expect(warnings).toEqual([...overruns, { kind: "emptyContainer" }]);
});
