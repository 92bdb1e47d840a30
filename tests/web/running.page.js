// Run: every way of reading input, and the sandbox.

import { once } from "node:events";
import { createServer } from "node:http";
import { BOARD, expect, test } from "./app.js";
import { bring, judge, openCheck, run } from "./programs.js";

test.slow();
test.beforeEach(async ({ app }) => {
  await app.paste(BOARD);
  await openCheck(app);
});

const SUM = "51";
const ADD_JS =
  "const add = (text) => String(text).trim().split(/\\s+/).reduce((a, b) => +a + +b);\n";
const ADD_C = 'int x, sum = 0; while (scanf("%d", &x) == 1) sum += x; printf("%d", sum);';
const CIN = "int x, sum = 0; while (cin >> x) sum += x; cout << sum << endl;";
const STD = "using namespace std;\n";

/** Each adds up all the numbers of its input. */
const READERS = {
  "a.py": [
    "print(sum(sum(map(int, input().split(' '))) for _ in range(4)))",
    "import sys\ninput = sys.stdin.readline\nprint(sum(int(x) for _ in range(4) for x in input().split()))",
    "import sys\nsys.stdout.write(str(sum(map(int, sys.stdin.buffer.read().split()))))",
    "print(sum(map(int, open(0).read().split())))\nexit()\nprint(0)",
    "import os\nos.write(1, b'%d' % sum(map(int, os.read(0, os.fstat(0).st_size).split())))",
    "import sys\nsys.stdin = open('input.txt')\nprint(sum(int(x) for line in sys.stdin for x in line.split()))\nsys.exit(0)",
    "import fileinput\nfrom collections import deque\nif __name__ == '__main__':\n\u00a0\u00a0print(sum(deque(int(x) for line in fileinput.input() for x in line.split())))",
    "import sys, threading\ndef main():\n    print(sum(map(int, open('/dev/stdin').read().split())))\nsys.setrecursionlimit(10**6)\nthreading.stack_size(1 << 26)\nthreading.Thread(target=main).start()",
  ],
  "a.js": [
    "console.log(add(require('fs').readFileSync(0)))",
    "path = process.platform === 'linux' ? '/dev/stdin' : './input.txt';\nname = require('fs').readFileSync(path, 'utf8');\nconsole.log(add(name));\nprocess.exit();\nconsole.log(0)",
    "process.stdout.write(String(add(require('fs').readFileSync('./input.txt').toString())))",
    "const lines = [];\nrequire('readline').createInterface({ input: process.stdin }).on('line', (line) => lines.push(line)).on('close', () => console.log(add(lines.join(' '))))",
    "let text = '';\nprocess.stdin.on('data', (part) => text += part).on('end', () => console.log('%d', add(text)))",
    "import { createInterface } from 'node:readline';\nlet sum = 0;\nfor await (const line of createInterface({ input: process.stdin })) sum += add(line);\nconsole.log(sum)",
  ].map((source) => ADD_JS + source),
  "a.cpp": [
    `#include <bits/stdc++.h>\n${STD}int main() {\u00a0ios::sync_with_stdio(0); cin.tie(0); ${CIN} exit(0); }`,
    `#include <iostream>\n${STD}int count[501][501];\nint main() { count[0][0]++; ${CIN} }`,
    `#include <cstdio>\nmain() { freopen("input.txt", "r", stdin); ${ADD_C} }`,
  ],
  "a.c": [`#include <stdio.h>\nint main() { freopen("/dev/stdin", "r", stdin); ${ADD_C} }`],
};

for (const [name, sources] of Object.entries(READERS)) {
  test(`${name} runs unchanged, however it reads its input`, async ({ app }) => {
    for (const source of sources) {
      const { note, output } = await run(app, name, source);
      expect([output.trim(), note], source).toEqual([SUM, expect.stringContaining("It ran in")]);
    }
  });
}

test("a program that reads input.txt is told that a judge has none", async ({ app }) => {
  expect((await judge(app, "a.py", "print(open('input.txt').read())")).text).toContain("input.txt");
  expect((await judge(app, "a.py", "print(input())")).text).not.toContain("input.txt");
});

test("no state carries from one run to the next", async ({ app, page }) => {
  for (const [name, source] of Object.entries({
    "a.js":
      "globalThis.n = (globalThis.n ?? 0) + 1; Math.n = (Math.n ?? 0) + 1; console.log(n * Math.n)",
    "a.py":
      "import os, sys\nsys.n = getattr(sys, 'n', 0) + 1\nopen('log', 'a').write('x')\nprint(sys.n * os.path.getsize('log') * sys.getrecursionlimit() // 1000)\nsys.setrecursionlimit(9000)",
  })) {
    expect((await run(app, name, source)).output).toBe("1\n");
    await page.fill("#output", "");
    await page.click("#run");
    await expect(page.locator("#output")).toHaveValue("1\n");
  }
});

test("a program has no network, no storage and no page, and prints only text", async ({
  app,
  page,
}) => {
  let requests = 0;
  const server = createServer((_, response) => response.end(String(++requests)));
  server.on("upgrade", (_, socket) => socket.end(String(++requests)));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = `http://127.0.0.1:${server.address().port}/`;
  const attempts = [
    `fetch("${address}")`,
    `import("${address}")`,
    `{ const request = new XMLHttpRequest(); request.open("GET", "${address}", false); request.send(); }`,
    `new Promise((onopen, onerror) => Object.assign(new WebSocket("${address.replace("http", "ws")}"), { onopen, onerror }))`,
    `importScripts("${address}")`,
    'indexedDB.open("rollboard")',
    "localStorage.length",
    "parent.document.title",
  ];
  const all = `setTimeout(() => {}, 1500);
  for (const attempt of [${attempts.map((code) => `async () => ${code}`)}])
    await attempt().then(() => console.log("reached"), () => console.log("refused"));`;
  try {
    expect((await run(app, "a.js", all)).output).toBe("refused\n".repeat(attempts.length));
    const inPython = `import js\nfor code in ${JSON.stringify([2, 5].map((at) => attempts[at]))}:
    try:\n        js.eval(code)\n        print("reached")\n    except Exception:\n        print("refused")`;
    expect((await run(app, "a.py", inPython)).output).toBe("refused\nrefused\n");
    expect(requests).toBe(0);
    expect(await (await fetch(address)).text(), "the server does listen").toBe("1");
  } finally {
    server.close();
  }
  app.errors = app.errors.filter((error) => !/127\.0\.0\.1/.test(error));

  const markup = "<img src=x onerror=alert(1)>";
  const { note, output } = await run(app, "a.js", `console.log("${markup}"); throw "${markup}"`);
  expect([note, output]).toEqual([expect.stringContaining(markup), `${markup}\n`]);
  await expect(page.locator("img")).toHaveCount(0);
});

const UNRULY = {
  "a.js": {
    "for (;;) console.log('1 '.repeat(999))": "wrong-answer",
    "for (const all = []; ; ) all.push(new Array(1e6).fill(0.5));": "crashed",
    "for (const queue = []; ; ) queue.push([1, queue.length]);": "crashed",
  },
  "a.py": {
    "while True:\n    print('1 ' * 999)": "wrong-answer",
    "all = []\nwhile True:\n    all.append(bytearray(1 << 28))": "crashed",
    "import os\nos.abort()": "crashed",
    "import functools, sys\nsys.setrecursionlimit(10**6)\n@functools.cache\ndef f(n):\n    return f(n + 1)\nf(0)":
      "crashed",
  },
  "a.c": {
    "#include <stdlib.h>\nint main() { char *volatile p; while ((p = malloc(1 << 28))); abort(); }":
      "crashed",
    "int main() { for (volatile int i = 0; ; ) i++; }": "timed-out",
  },
};
const HEALTHY = { "a.js": "console.log(7)", "a.py": "print(7)", "a.c": 'main() { puts("7"); }' };

for (const [name, programs] of Object.entries(UNRULY)) {
  test(`an unruly ${name} gets a verdict, and the next one runs`, async ({ app }) => {
    for (const [source, verdict] of Object.entries(programs)) {
      expect((await judge(app, name, source)).verdict, source).toBe(verdict);
      expect((await run(app, name, HEALTHY[name])).output).toBe("7\n");
    }
  });
}

test("the page answers while a program loops, and Stop gives no verdict", async ({ app, page }) => {
  await bring(app, "a.js", "for (;;);");
  await page.click("#judge");
  await expect(page.locator("#job")).toContainText("Test 1 of");
  await page.click("#forward");
  await app.expectTick(1);
  await page.click("#stop");
  await expect(page.locator("#program-says")).toContainText("no verdict");
  await expect(page.locator("#judgement")).toBeHidden();
  expect((await run(app, "a.js", HEALTHY["a.js"])).output).toBe("7\n");
});
