// Twists that rest on the judge's platform. twists.js says how to read them.

import { c, cpp, python, script } from "./twist-bases.js";
import { ALL, BY_CIN, FS, PRINT } from "./twists.js";

const WRONG = ["d[r][s]++;", "d[r][s] = 1;"];
const PRINTF = 'printf("%d\\n", alive);';
/** It counts the marbles again, from the end of a list that may be empty. */
const countBackwards = (type) =>
  `vector<int> all(alive); alive = 0; for (${type} i = all.size() - 1; i >= 0; i--) alive++; cout << alive;`;

/** A judge's `long` and `size_t` have 64 bits, and its GCC reads arguments from right to left. */
export const WIDTHS = {
  "a long long that counts down from an empty size": cpp({
    top: ALL,
    edits: [PRINTF, countBackwards("long long")],
  }),
  "the same with #define int": cpp({
    top: `${ALL}#define int long long`,
    edits: ["int main", "signed main", ...BY_CIN, PRINTF, countBackwards("int")],
  }),
  "a wrong program with #define int and size()": {
    ...cpp({
      top: `${ALL}#define int long long`,
      edits: ["int main", "signed main", ...BY_CIN, PRINTF, countBackwards("int"), ...WRONG],
    }),
    real: "wrong-answer",
  },
  "max of an int64_t and 0L": cpp({
    top: ALL,
    edits: [PRINTF, "cout << max(int64_t(alive), 0L);"],
  }),
  "%ld for an int64_t": c({
    top: "#include <stdint.h>",
    edits: [
      'int x = 0; scanf("%d", &x); return x;',
      'int64_t x = -1; scanf("%ld", &x); return x < 0 ? 0 : x;',
    ],
  }),
  "a size_t that holds two numbers": cpp({
    top: ALL,
    edits: [PRINTF, "size_t both = size_t(alive) << 32 | 1UL; cout << (both >> 32);"],
  }),
  "%d for a long long, after another value": cpp({
    edits: [PRINTF, 'printf("%s%d", "", (long long) alive);'],
  }),
  "a wrong program with a long": {
    ...cpp({ edits: ["int alive", "long alive", ...WRONG] }),
    real: "wrong-answer",
  },
  "a wrong program with the word long in a comment": {
    ...cpp({ top: "/* how long */", edits: WRONG }),
    real: "wrong-answer",
  },
  "a typo beside a long": {
    ...cpp({ top: "long total;", start: "totl = 0;" }),
    real: "does-not-compile",
  },
  "overloads for long and long long": cpp({ top: "void show(long) {}\nvoid show(long long) {}" }),
  "the same, with a long that needs its width": {
    ...cpp({
      top: "void show(long) {}\nvoid show(long long) {}",
      edits: [
        PRINTF,
        'long wide = alive; wide *= 65536; wide *= 65536; printf("%d", int(wide / 65536 / 65536));',
      ],
    }),
    page: "none",
  },
  "two reads in the arguments of one call": {
    ...cpp({
      top: ALL,
      edits: [
        "int r = number(); c[r][number()] = 1;",
        "auto [s, r] = make_pair(number(), number()); c[r][s] = 1;",
      ],
    }),
    page: "none",
  },
};

const newer = (twist) => ({ ...twist, page: "newerLanguage" });

/** Judges have Node 16 and Python 3.8, and the whole of Linux. */
export const RUNTIMES = {
  structuredClone: newer(
    script(`${FS} structuredClone([1]); // here\nconsole.log(solve(fs.readFileSync(0)));`),
  ),
  "an import": newer(
    script('import fs from "fs"; // here\nconsole.log(solve(fs.readFileSync(0)));'),
  ),
  "functools.cache": newer(python("from functools import cache  # here")),
  "math.lcm": newer(python("import math\nmath.lcm(2, 3)  # here")),
  "a cache and an lcm of its own": python(
    "from math import *\ncache = {}\nlcm = cache.get\nlcm(1)",
  ),
  "list[int]": newer(python("def unused(row: list[int]):  # here\n    pass")),
  "int | None": newer(python("best: int | None = None  # here")),
  "list[int] that is never evaluated": python(
    "def unused():\n    row: list[int] = []\nlist = [0]\nfirst = list[0] | 1",
    "list(map(int, input().split()))",
    "[*map(int, input().split())]",
  ),
  "/dev/fd/0 in JavaScript": script(`${FS} console.log(solve(fs.readFileSync("/dev/fd/0")));`),
  "/dev/fd/0 in Python": python("sys.stdin = open('/dev/fd/0')"),
  "/dev/fd/0 in C": c({ start: 'freopen("/dev/fd/0", "r", stdin);' }),
  "a stdout of its own class, never flushed": python(
    "import os\nclass Out:\n    text = ''\n    def write(self, text): self.text += text\n" +
      "    def flush(self): os.write(1, self.text.encode()); self.text = ''\nsys.stdout = Out()",
  ),
  "a writer that prints as it is freed": python(
    "import os\nclass Out:\n    def __del__(self, write=os.write): write(1, self.text)\nout = Out()",
    PRINT,
    "out.text = b'%d' % len(marbles)",
  ),
  "a file that only an object holds": python(
    "class Out:\n    def __init__(self): self.file = open(1, 'w')\nout = Out()",
    PRINT,
    "out.file.write(str(len(marbles)))",
  ),
};
