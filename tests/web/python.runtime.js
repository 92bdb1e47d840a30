// The Python runtime: its harness and its tracer, on Pyodide.

import { BOARD } from "./app.js";
import {
  testEndlessLoop,
  testErrorLines,
  testFreshState,
  testReaders,
  testTraceLimits,
  testUnruly,
} from "./every-language.js";
import { judge, watch } from "./in-process.js";
import { edited, listing } from "./programs.js";
import { expect, test, textOf } from "./runtimes.js";

testReaders("python", {
  "input()": "print(sum(sum(map(int, input().split(' '))) for _ in range(4)))",
  readline: `import sys
input = sys.stdin.readline
print(sum(int(x) for _ in range(4) for x in input().split()))`,
  "sys.stdin.buffer": `import sys
sys.stdout.write(str(sum(map(int, sys.stdin.buffer.read().split()))))`,
  "open(0) and an early exit": `print(sum(map(int, open(0).read().split())))
exit()
print(0)`,
  "os.read": `import os
os.write(1, b'%d' % sum(map(int, os.read(0, os.fstat(0).st_size).split())))`,
  "input.txt": `import sys
sys.stdin = open('input.txt')
print(sum(int(x) for line in sys.stdin for x in line.split()))
sys.exit(0)`,
  "fileinput and non-breaking spaces": `import fileinput
from collections import deque
if __name__ == '__main__':
\u00a0\u00a0print(sum(deque(int(x) for line in fileinput.input() for x in line.split())))`,
  "/dev/stdin in a thread": `import sys, threading
def main():
    print(sum(map(int, open('/dev/stdin').read().split())))
sys.setrecursionlimit(10**6)
threading.stack_size(1 << 26)
threading.Thread(target=main).start()`,
});

testErrorLines("python", {
  refused: "x = 1\nif x  # here\n\n",
  crashing: "def f():\n    [][0]  # here\nf()\n",
});

testFreshState(
  "python",
  `import os, sys
sys.n = getattr(sys, 'n', 0) + 1
open('log', 'a').write('x')
print(sys.n * os.path.getsize('log') * sys.getrecursionlimit() // 1000)
sys.setrecursionlimit(9000)`,
);

testUnruly("python", [
  {
    does: "prints for ever",
    source: "while True:\n    print('1 ' * 999)",
    ending: "flooded",
    verdict: "wrong-answer",
  },
  {
    does: "hoards memory",
    source: "all = []\nwhile True:\n    all.append(bytearray(1 << 28))",
    ending: "crashed",
    verdict: "crashed",
  },
  { does: "aborts", source: "import os\nos.abort()", ending: "crashed", verdict: "crashed" },
  {
    does: "recurses for ever through C",
    source: `import functools, sys
sys.setrecursionlimit(10**6)
@functools.cache
def f(n):
    return f(n + 1)
f(0)`,
    ending: "tooDeep",
    verdict: "crashed",
  },
]);

testTraceLimits("python", "i = 0\nwhile True:\n    i += 1\n    print(i)");

test("Python's recursion limit is a crash, on the smallest snake", async ({ runtimes }) => {
  const source = edited(listing("compress"), "sys.setrecursionlimit(10**6)", "");
  const { verdict, board, errors } = await judge(runtimes, "balls", "python", source);
  expect(verdict).toBe("crashed");
  expect(board).toMatchObject({ rows: 45, cols: 45 });
  expect(errors.at(-1)).toContain("RecursionError");
});

test("a traced crash ends on its line, with its calls still open", async ({ runtimes }) => {
  const source = "def f(x):\n    return 1 // (x - 1)\nf(2)\nf(1)";
  const { outline, stepAt } = await watch(runtimes, "balls", "python", source, BOARD);
  expect(outline.firstWrong.message.code).toBe("step.crashOnLine");
  expect(stepAt(outline.firstWrong.step)).toMatchObject({ line: 2, calls: ["f(1)"] });
});

testEndlessLoop("python", "text = open(0).read()\nwhile text:\n    pass");

test("a failure of the harness is no verdict", async ({ runtimes }) => {
  const source = "import atexit\natexit._run_exitfuncs = None\nprint(1)";
  expect((await runtimes.run("python", source)).ending).toBe("unsupported");
});

test("odd subscripts do the same when reads are logged", async ({ runtimes }) => {
  const source = `
from collections import defaultdict
class Box:
    a: list[int] = [[1, 2], [3, 4]]
    def corner(self): return self.a[-1][-1]
a, d = Box.a, defaultdict(list)
a[0][0], a[0][1] = a[0][1], a[0][0]
a[1][a[0][1]] += 1
d[1, 2].append(a[1][:1])
del a[0][0]
try: a[5][0]
except IndexError as error: print(error)
print(a[::-1][0], Box().corner(), d[1, 2][0][0], f"{a[0][0]}", [a[i][0] for i in (0, 1)])`;
  const expected = "list index out of range\n[3, 5] 5 3 1 [1, 3]\n";
  expect((await runtimes.run("python", source)).printed).toBe(expected);
  expect(textOf((await watch(runtimes, "balls", "python", source, "1 1\n1\n")).run)).toBe(expected);
});
