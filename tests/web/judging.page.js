// Verdicts on the page, and that the command gives the same.

import { expect, test } from "./app.js";
import {
  bring,
  edited,
  judge,
  judgeByCommand,
  listing,
  openCheck,
  programFile,
  script,
} from "./programs.js";

test.slow();

const balls = (...how) => ["balls", "a.js", script("balls", ...how)];
const marbles = (...how) => ["marbles", "a.js", script("marbles", ...how)];
const inC = (name, ...pairs) => ["marbles", name, edited(programFile("marbles.c"), ...pairs)];

/** The broken rule, the mistake, and the program. */
const FAULTS = [
  ["diagonals", "four-neighbours", () => balls("four-neighbours")],
  ["picks-best", "first-smaller", () => balls("first-smaller")],
  ["rolls-on", "one-tick", () => balls("one-tick")],
  ["keeps-balls", "keeps-passing", () => balls("keeps-passing")],
  ["stops", "union-by-size", () => balls("union-by-size")],
  ["any-shape", "", () => balls("", "[rows, cols, ...", "[cols, rows, ...")],
  ["edges", "", () => balls("", "Math.max(0, row - 1)", "Math.max(1, row - 1)")],
  ["always-moves", "stays-on-peak", () => marbles("stays-on-peak")],
  ["positions", "zero-based", () => inC("a.c", "count[r][c] = 1", "count[r + 1][c + 1] = 1")],
  ["ties", "tie-order", () => marbles("tie-order")],
  ["every-tick", "one-tick", () => inC("a.c", "while (ticks--)", "if (ticks)")],
  ["two-vanish", "merges", () => inC("a.c", "+= count[r][c]", "|= count[r][c]")],
  ["three-vanish", "", () => inC("a.cpp", "+= count[r][c]", "^= count[r][c]")],
  ["largest-size", "", () => inC("a.c", '", left)', '", n < 20 ? left : -1)')],
  ["together", "in-place", () => ["marbles", "a.py", listing("in-place")]],
];

for (const [rules, mistakes, make] of FAULTS) {
  test(`the page and the command both find ${rules} broken`, async ({ app, page }) => {
    const [problem, name, source] = make();
    await openCheck(app, problem);
    const [here, there] = await Promise.all([
      judge(app, name, source),
      judgeByCommand(problem, name, source),
    ]);
    expect(there).toEqual({ verdict: "wrong-answer", rules, mistakes });
    expect(here).toMatchObject(there);
    await expect(page.locator("#verdict")).toHaveClass("danger");
    await page.click("#rules .broken button");
    await expect(page.locator("#tick")).not.toHaveValue("0");
  });
}

test("a right program passes in each language, one after another", async ({ app }) => {
  await openCheck(app, "marbles");
  const everything = ["<stdio.h>", "<bits/stdc++.h>"];
  for (const [, name, source] of [
    marbles(""),
    ["", "a.py", listing("two-boards")],
    inC("a.c"),
    inC("a.cpp", ...everything),
  ]) {
    const { text, ...found } = await judge(app, name, source);
    expect(found, name).toEqual({ verdict: "passed", rules: "", mistakes: "" });
    expect(text).toContain("in this browser");
  }
});

test("debug lines fail, and the answer after them still names two mistakes", async ({ app }) => {
  await openCheck(app, "marbles");
  const [, ...program] = marbles(
    ...["merges", 'kind === "stays-on-peak"', "true"],
    ...["console.log(", "console.log(board);\nconsole.log("],
  );
  expect(await judge(app, ...program)).toMatchObject({
    verdict: "wrong-answer",
    mistakes: "stays-on-peak merges",
    text: expect.stringContaining("debug"),
  });
});

test("an error points at its line in each language", async ({ app, page }) => {
  await openCheck(app);
  for (const [name, source, verdict] of [
    ["a.js", "let x;\nlet x; // here\n", "does-not-compile"],
    ["a.js", "let x;\nx.y; // here\n\n", "crashed"],
    ["a.py", "x = 1\nif x  # here\n\n", "does-not-compile"],
    ["a.py", "def f():\n    [][0]  # here\nf()\n", "crashed"],
    ["a.c", "int main() {\n  oops; // here\n}\n", "does-not-compile"],
    ["a.c", "#include <assert.h>\nint main() {\n  assert(0); // here\n}\n", "crashed"],
  ]) {
    expect((await judge(app, name, source)).verdict, source).toBe(verdict);
    await expect(page.locator(".wrong-line")).toContainText("here");
  }
});

test("Python's recursion limit is a crash, on the smallest snake", async ({ app }) => {
  await openCheck(app);
  const source = edited(listing("compress"), "sys.setrecursionlimit(10**6)", "");
  const { verdict, text } = await judge(app, "a.py", source);
  expect(verdict).toBe("crashed");
  expect(text).toMatch(/45\s×\s45.*RecursionError/s);
});

const DEEP_C = `#include <stdio.h>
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

test("the browser's own stack is not held against a program", async ({ app }) => {
  await openCheck(app);
  for (const program of [balls("recursive").slice(1), ["a.c", DEEP_C]]) {
    const { text, ...found } = await judge(app, ...program);
    expect(found).toEqual({ verdict: "too-deep", rules: "", mistakes: "" });
    expect(text).toMatch(
      /no fault of the program.*124,999 nested calls.*about 20,000.*Largest boards passed/s,
    );
  }
  const endless = await judge(app, "a.js", "(function again() { again(); })()");
  expect([endless.verdict, endless.text]).toEqual(["crashed", expect.stringContaining("never")]);
});

test("a quadratic program is told how its time grows", async ({ app }) => {
  await openCheck(app);
  const slowly = "while (next[cell] !== cell) cell = Number(String(BigInt(next[cell])));";
  const [, ...program] = balls(
    "quadratic",
    "while (next[cell] !== cell) cell = next[cell];",
    slowly,
  );
  const { verdict, text } = await judge(app, ...program);
  expect(verdict).toBe("timed-out");
  expect(text).toMatch(/times the cells.*Store the root for every cell on the path/s);
});

test("what only this page lacks gets no verdict, and an edit takes one back", async ({
  app,
  page,
}) => {
  await openCheck(app);
  for (const program of [
    ["a.cpp", "int main() { try { throw 1; } catch (int) {} }"],
    ["a.js", 'require("worker_threads");'],
  ]) {
    await bring(app, ...program);
    await page.click("#judge");
    await expect(page.locator("#program-says")).toContainText("No verdict", { timeout: 90_000 });
    await expect(page.locator("#judgement")).not.toHaveAttribute("data-verdict");
  }
  await judge(app, "a.js", "console.log(7)");
  await page.locator(".cm-content").press("1");
  await expect(page.locator("#judgement")).not.toHaveAttribute("data-verdict");
});
