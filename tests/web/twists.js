// Small programs that are right but for one twist, each with what a real compiler makes of it.
//
// `real` is the verdict of `rollboard check` with g++ 12, Python 3.11 and Node 20; the default is
// "passed", and "none" is no verdict. `page` is what the page says where that is not simply the same: "none" for no verdict, or
// the kind of the warning that names the difference. A warning must be on the line that says "here".

import { c, cpp, python, script } from "./twist-bases.js";

export const ALL = "#include <bits/stdc++.h>\nusing namespace std;\n";
const STREAMS = "#include <iostream>\nusing namespace std;\n";
export const BY_CIN = ['scanf("%d", &x)', "cin >> x"];
export const FS = 'const fs = require("fs");';
const READLINE =
  'const rl = require("readline").createInterface({ input: process.stdin, output: process.stdout });';
export const PRINT = "print(len(marbles))";

/** These are the kinds that were known when the page's languages were first held against real ones. */
export const KNOWN = {
  "an operator< that is not const": cpp({
    top: `${ALL}struct Cell { int v; bool operator<(const Cell& o) { return v > o.v; } };`,
    end: "vector<Cell> v(3); sort(v.begin(), v.end());",
  }),
  "a global y1 without <cmath>": {
    ...cpp({ top: `${STREAMS}int x1, y1; // here` }),
    page: "nameClash",
  },
  "a global left without <iostream>": {
    ...cpp({
      top: "#include <queue>\nusing namespace std;\nint left, right; // here",
      start: "left = right = 0;",
    }),
    page: "nameClash",
  },
  "a chained comparison": {
    ...cpp({
      edits: [
        "if (a[p][q] > best) best = a[p][q], r = p, s = q;",
        "if (1 <= p <= n && a[p][q] > best) best = a[p][q], r = p, s = q; // here",
      ],
    }),
    page: "chainedComparison",
  },
  "clock() and system()": cpp({
    top: "#include <ctime>\n#include <cstdlib>",
    start: "clock_t began = clock();",
    end: 'fprintf(stderr, "%d", int(clock() - began)); system("pause");',
  }),
  "#define int, and a main with no type": cpp({
    top: "#define int long long",
    edits: ["int main", "main", '"%d", &x', '"%lld", &x', '"%d\\n"', '"%lld\\n"'],
  }),
  "a void function that is called before it is declared": {
    language: "c",
    source: `${c({ start: "done(1);" }).source}void done(int x) { d[0][0] = x; }\n`,
  },
  "void main that exits": {
    ...c({
      top: "#include <stdlib.h>",
      end: "exit(0);",
      edits: ["int main() {", "void main(void) { // here"],
    }),
    page: "voidMain",
  },
  "a template that uses input.txt if it is there": cpp({
    start:
      'if (fopen("input.txt", "r")) { freopen("input.txt", "r", stdin); freopen("output.txt", "w", stdout); }',
  }),
  "a missing return": {
    ...cpp({ edits: ["void tick", "int tick", "== 1;\n}", "== 1;\n} // here"] }),
    real: "crashed",
    page: "missingReturn",
  },
  "a write to an empty vector": {
    ...cpp({ top: `${ALL}vector<int> seen;`, end: "seen[0] = t; // here" }),
    real: "crashed",
    page: "overrun",
  },
  "cin and scanf after sync_with_stdio(false)": {
    ...cpp({
      top: ALL,
      start: "ios::sync_with_stdio(false); // here",
      edits: ["n = number(),", "cin >> n,"],
    }),
    real: "wrong-answer",
    page: "mixedStreams",
  },
  "memset with no header": {
    ...cpp({ top: STREAMS, start: "memset(d, 0, sizeof d); // here" }),
    real: "does-not-compile",
    page: "missingInclude",
  },
  "a stray import of a module that 3.13 removed": {
    ...python("from cgi import test"),
    page: "none",
  },
  "a detached stdout": python(
    "import io\nsys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding='utf-8')",
  ),
  "a crash after stdout was detached": {
    ...python(
      "import io\nsys.stdout = io.TextIOWrapper(sys.stdout.detach())",
      PRINT,
      `${PRINT}\n[][0]`,
    ),
    real: "crashed",
  },
  "an annotation that was never imported": {
    ...python("def unused(grid: List[int]):  # here\n    pass"),
    real: "crashed",
    page: "annotation",
  },
  "writeSync with an offset": script(
    `${FS} const out = Buffer.alloc(16, 57); const k = out.write(String(solve(fs.readFileSync(0))), 2); fs.writeSync(1, out, 2, k);`,
  ),
  "stdout.end": script(`${FS} process.stdout.end(String(solve(fs.readFileSync(0, "utf8"))));`),
  "./dev/stdin in JavaScript": script(`${FS} console.log(solve(fs.readFileSync("./dev/stdin")));`),
};

/** These lie at the edges of what the runtimes adapt. */
export const EDGES = {
  "a global map beside <map>": {
    ...cpp({ top: "#include <map>\nusing namespace std;\nint map[2];", start: "map[0] = 0;" }),
    real: "does-not-compile",
  },
  "a main with no type, under a comment": cpp({ edits: ["int main", "// void main()\nmain"] }),
  "printf beside cout, only in a block that is left out": cpp({
    top: ALL,
    start: "ios::sync_with_stdio(false);\n#ifdef LOCAL\ncout << n;\n#endif",
  }),
  "a global array whose size is a const, in C": {
    ...c({ top: "const int N = 5;\nint seen[N];" }),
    real: "does-not-compile",
    page: "none",
  },
  "a name that left collections in 3.10": {
    ...python("from collections import Iterable"),
    real: "crashed",
    page: "none",
  },
  "a template for PyPy": { ...python("import pypyjit"), real: "none", page: "none" },
};

/** These follow the habits of public solutions. */
export const HABITS = {
  "fread into a buffer": cpp({
    top: "char buffer[1 << 16], *at = buffer;",
    start: "fread(buffer, 1, sizeof buffer, stdin);",
    edits: [
      'scanf("%d", &x);',
      "while (*at < 48) at++; while (*at >= 48) x = 10 * x + *at++ - 48;",
    ],
  }),
  "mmap of standard input": cpp({
    top: "#include <sys/mman.h>\n#include <sys/stat.h>\nchar *at;",
    start:
      "struct stat file; fstat(0, &file); at = (char *) mmap(0, file.st_size, PROT_READ, MAP_SHARED, 0, 0);",
    edits: [
      'scanf("%d", &x);',
      "while (*at < 48) at++; while (*at >= 48) x = 10 * x + *at++ - 48;",
    ],
  }),
  "GCC's pragmas and getchar_unlocked": cpp({
    top: '#pragma GCC optimize("O3,unroll-loops")\n#pragma GCC target("sse4")',
    edits: [
      'scanf("%d", &x);',
      "for (int k; (k = getchar_unlocked()) >= 48; ) x = 10 * x + k - 48;",
    ],
  }),
  "random_shuffle and __gcd": cpp({
    top: ALL,
    end: "vector<int> v(3); random_shuffle(v.begin(), v.end()); v[0] = __gcd(n, 6);",
  }),
  "a comparator that takes references": cpp({
    top: `${ALL}struct Order { bool operator()(pair<int, int>& x, pair<int, int>& y) { return x > y; } };`,
    end: "priority_queue<pair<int, int>, vector<pair<int, int>>, Order> q; q.push({1, 2}); q.push({2, 1}); q.pop();",
  }),
  "an array whose size is read, set to zero": {
    ...cpp({ end: "int seen[n + 1] = {0}; seen[n] = 1;" }),
    page: "none",
  },
  "a global named time": { ...cpp({ top: `${ALL}int time;` }), real: "does-not-compile" },
  "a global named index, with <iostream> alone": {
    ...cpp({ top: `${STREAMS}int index; // here`, start: "index = 0;", edits: BY_CIN }),
    page: "nameClash",
  },
  "<memory.h> and <malloc.h>": cpp({
    top: "#include <memory.h>\n#include <malloc.h>",
    start: "memset(d, 0, sizeof d);",
  }),
  "scanf_s from Visual Studio": {
    ...cpp({ edits: ["scanf(", "scanf_s("] }),
    real: "does-not-compile",
  },
  "a long that starts at 1e18": {
    ...cpp({
      top: "const long LOW = -1000000000000000000LL + 2000000000;",
      edits: ["int best = 0, r", "long best = LOW; int r"],
    }),
  },
  "a read of row -1 that changes nothing": {
    ...cpp({ top: "volatile int sink;", end: "sink = c[t][0]; // here" }),
    page: "overrun",
  },
  "== for =": {
    ...cpp({ edits: ["d[i][j] = 0;", "d[i][j] == 0; // here"] }),
    real: "wrong-answer",
    page: "noEffect",
  },
  "freopen of input.txt left in": {
    ...c({ start: 'freopen("input.txt", "r", stdin);' }),
    real: "wrong-answer",
    page: "readsFile",
  },
  "dev/stdin in C": c({ start: 'freopen("dev/stdin", "r", stdin);' }),
  "qsort with a typed comparator, and no header": {
    ...c({
      top: "int less(int *x, int *y) { return *x - *y; }",
      end: "qsort(dr, 4, sizeof(int), less); memset(d, 0, sizeof d);",
    }),
    page: "none",
  },
  "a stray import from turtle's neighbours": {
    ...python("from curses.ascii import isdigit"),
    page: "none",
  },
  "a stray import from distutils": { ...python("from distutils.log import error"), page: "none" },
  "a mistyped import": { ...python("from collections import dequeue"), real: "crashed" },
  "the same quotes inside an f-string": {
    ...python("", PRINT, 'print(f"{" ".join([str(len(marbles))])}")  # here'),
    real: "does-not-compile",
    page: "newerLanguage",
  },
  "a class that names itself in an annotation": {
    ...python("class Cell:\n    def __lt__(self, other: Cell):  # here\n        pass"),
    real: "crashed",
    page: "annotation",
  },
  "annotations that are imported with a star": python(
    "from typing import *\ndef unused(grid: List[int]) -> None:\n    pass",
  ),
  "stdout gathered in BytesIO until exit": python(
    "import atexit, io, os\nout = io.BytesIO()\nprint = lambda x: out.write(b'%d' % x)\natexit.register(lambda: os.write(1, out.getvalue()))",
  ),
  "stdout closed by a with block": python(
    "",
    PRINT,
    "with open(1, 'w') as out:\n    out.write(str(len(marbles)))",
  ),
  "the memory used, printed to stderr": {
    ...python(
      "import resource",
      PRINT,
      `${PRINT}\nprint(resource.getrusage(resource.RUSAGE_SELF), file=sys.stderr)`,
    ),
    page: "none",
  },
  "./dev/stdin in Python": python("sys.stdin = open('./dev/stdin')"),
  "input.txt if it exists": python(
    "import os\nif os.path.exists('input.txt'):\n    sys.stdin = open('input.txt')\n    sys.stdout = open('output.txt', 'w')",
  ),
  "readline that closes itself after the last line": script(
    `${READLINE} const lines = []; rl.on("line", (line) => { lines.push(line); const [n, m] = lines[0].split(" ");
    if (lines.length === +n + +m + 1) rl.close(); }).on("close", () => { console.log(solve(lines.join(" "))); process.exit(0); });`,
  ),
  "readline's iterator, taken by hand": script(
    `${READLINE} const it = rl[Symbol.asyncIterator](); (async () => { let text = "";
    for (let next = await it.next(); !next.done; next = await it.next()) text += next.value + " "; console.log(solve(text)); })();`,
  ),
  "events.once on readline": script(
    `${READLINE} let text = ""; rl.on("line", (line) => { text += line + " "; });
    require("events").once(rl, "close").then(() => console.log(solve(text)));`,
  ),
  "fstatSync and readSync": script(
    `${FS} const all = Buffer.allocUnsafe(fs.fstatSync(0).size); fs.readSync(0, all); console.log(solve(all.toString("ascii")));`,
  ),
  "a path from __dirname on Windows only": script(
    `${FS} const path = process.platform === "linux" ? "/dev/stdin" : require("path").join(__dirname, "input.txt");
    console.log(solve(fs.readFileSync(path, { encoding: "utf-8" }).split(require("os").EOL).join(" ")));`,
  ),
  "timing with hrtime": {
    ...script(
      `${FS} const began = process.hrtime.bigint(); console.log(solve(fs.readFileSync(0))); console.error(process.hrtime.bigint() - began);`,
    ),
    page: "none",
  },
  "stdin piped into a stream": script(
    `const parts = []; process.stdin.pipe(new (require("stream").Writable)({ write(part, _, next) { parts.push(part); next(); },
    final() { console.log(solve(Buffer.concat(parts))); } }));`,
  ),
  "a terminal's call on stdout": {
    ...script(
      `${FS} process.stdout._handle?.setBlocking(true); process.stdin.unref?.(); console.log(solve(fs.readFileSync(0)));`,
    ),
    page: "none",
  },
  "a BigInt answer": {
    ...script(`${FS} console.log(BigInt(solve(fs.readFileSync(0))));`),
    real: "wrong-answer",
  },
  "a method from Node 20": {
    ...script(`${FS} [1].toSorted(); // here\nconsole.log(solve(fs.readFileSync(0)));`),
    page: "newerLanguage",
  },
};
