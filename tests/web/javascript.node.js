// The JavaScript runtime: its stand-ins for Node, and its tracer.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { instrument, TRACER } from "../../www/check/runner/inside/javascript/tracing/instrument.js";
import { BOARD } from "./app.js";
import {
  testEndlessLoop,
  testErrorLines,
  testFreshState,
  testReaders,
  testTraceLimits,
  testUnruly,
} from "./every-language.js";
import { watch } from "./in-process.js";
import { expect, test, textOf } from "./runtimes.js";

const ADD = "const add = (text) => String(text).trim().split(/\\s+/).reduce((a, b) => +a + +b);";

testReaders("javascript", {
  "descriptor 0": `${ADD}
    console.log(add(require('fs').readFileSync(0)))`,
  "/dev/stdin, undeclared names and an early exit": `${ADD}
    path = process.platform === 'linux' ? '/dev/stdin' : './input.txt';
    name = require('fs').readFileSync(path, 'utf8');
    console.log(add(name));
    process.exit();
    console.log(0)`,
  "input.txt": `${ADD}
    process.stdout.write(String(add(require('fs').readFileSync('./input.txt').toString())))`,
  readline: `${ADD}
    const lines = [];
    require('readline').createInterface({ input: process.stdin })
      .on('line', (line) => lines.push(line))
      .on('close', () => console.log(add(lines.join(' '))))`,
  "the events of process.stdin": `${ADD}
    let text = '';
    process.stdin.on('data', (part) => text += part).on('end', () => console.log('%d', add(text)))`,
  "import and for await": `${ADD}
    import { createInterface } from 'node:readline';
    let sum = 0;
    for await (const line of createInterface({ input: process.stdin })) sum += add(line);
    console.log(sum)`,
});

testErrorLines("javascript", {
  refused: "let x;\nlet x; // here\n",
  crashing: "let x;\nx.y; // here\n\n",
});

testFreshState(
  "javascript",
  "globalThis.n = (globalThis.n ?? 0) + 1; Math.n = (Math.n ?? 0) + 1; console.log(n * Math.n)",
);

testUnruly("javascript", [
  {
    does: "prints for ever",
    source: "for (;;) console.log('1 '.repeat(999))",
    ending: "flooded",
    verdict: "wrong-answer",
  },
  {
    does: "hoards large lists",
    source: "for (const all = []; ; ) all.push(new Array(1e6).fill(0.5));",
    ending: "crashed",
    verdict: "crashed",
  },
  {
    does: "hoards small lists",
    source: "for (const queue = []; ; ) queue.push([1, queue.length]);",
    ending: "crashed",
    verdict: "crashed",
  },
  {
    does: "recurses for ever",
    source: "(function again() { again(); })()",
    ending: "tooDeep",
    verdict: "crashed",
  },
  {
    does: "leaves a rejection unhandled",
    source: "Promise.reject(new Error('no'))",
    ending: "crashed",
    verdict: "crashed",
  },
]);

testEndlessLoop("javascript", "if (require('fs').readFileSync(0, 'utf8')) for (;;);");
testTraceLimits("javascript", "for (let i = 0; ; i++) console.log(i);");

test("a program that changes nothing built in leaves its worker fit for the next", async ({
  runtimes,
}) => {
  expect((await runtimes.run("javascript", "total = 1")).isSpent).toBe(false);
  expect((await runtimes.run("javascript", "Array.prototype.sum = () => 0")).isSpent).toBe(true);
});

test("a part of Node that is missing is named, and is no crash", async ({ runtimes }) => {
  const missing = {
    'require("worker_threads")': 'require("worker_threads");',
    "fs.mkdirSync": "try { require('fs').mkdirSync('x') } catch {}",
    "fs.promises.open": "require('fs').promises.open('x')",
    "stdout.cursorTo": "process.stdout.cursorTo(0)",
    "readline.Interface.write": "require('readline').createInterface(process.stdin).write('x')",
    "Buffer.prototype.latin1Slice": "Buffer.alloc(1).latin1Slice()",
    crypto: "crypto.randomUUID()",
    setInterval: "setInterval(() => {})",
  };
  for (const [name, source] of Object.entries(missing)) {
    const { ending, errors } = await runtimes.run("javascript", source);
    expect([ending, errors.trim()]).toEqual(["unsupported", name]);
  }
});

test("whatever Node's own objects have, the runtime has too, or gives no verdict", async ({
  runtimes,
}) => {
  const objects = [
    "process.stdin",
    "process.stdout",
    "Buffer.alloc(1)",
    "new (require('events'))()",
  ];
  const listNames = `const names = [];
    for (const code of ${JSON.stringify(objects)})
      for (let owner = eval(code); owner !== Object.prototype; owner = Object.getPrototypeOf(owner))
        for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(owner)))
          if (typeof value === "function" && !name.startsWith("_")) names.push(code + "." + name);
    console.log(JSON.stringify(names));`;
  const methods = JSON.parse(
    execFileSync(process.execPath, ["--input-type=commonjs", "--eval", listNames], { input: "" }),
  );
  expect(methods.length).toBeGreaterThan(200);
  const toolchain = await runtimes.load(
    "javascript",
    "console.log(typeof eval(require('fs').readFileSync(0, 'utf8')))",
  );
  const lacking = [];
  for (const method of methods) {
    const run = await toolchain.run(method);
    if (run.ending !== "unsupported" && textOf(run) !== "function\n") lacking.push(method);
  }
  expect(lacking).toEqual([]);
});

test("input comes in Node's chunks, and a line may span two", async ({ runtimes }) => {
  const input = `${"7 ".repeat(40_000)}\n8\n`;
  const chunks = "process.stdin.on('data', (chunk) => console.log(chunk.length))";
  expect((await runtimes.run("javascript", chunks, input)).printed).toBe("65536\n14467\n");
  const lines =
    "require('readline').createInterface(process.stdin).on('line', (line) => console.log(line.length))";
  expect((await runtimes.run("javascript", lines, input)).printed).toBe("80000\n1\n");
});

test("the stand-ins print what Node itself prints", async ({ runtimes }) => {
  const source = `
    const fs = require("fs");
    const bytes = Buffer.alloc(4);
    console.log(fs.readSync(0, bytes, 0, 4), bytes.toString("utf8", 0, 3));
    console.log("%s is %d%%", "half", 50, -0, 7n, [1, "a"], { b: [2] }, null);
    console.log(Buffer.concat([Buffer.from("a"), Buffer.from([98])]).toString());
    process.on("exit", () => console.log("exit"));
    clearTimeout(setTimeout(() => console.log("cleared")));
    setTimeout((word) => console.log(word), 1, "timer");
    process.nextTick(() => console.log("tick"));
    process.stdout.write("written\\n");`;
  const inNode = execFileSync(process.execPath, ["--input-type=commonjs", "--eval", source], {
    input: BOARD,
    encoding: "utf8",
    // Playwright asks for colours, which Node would give to numbers.
    env: {},
  });
  expect((await runtimes.run("javascript", source, BOARD)).printed).toBe(inNode);
});

test("odd JavaScript prints the same when it is traced", async ({ runtimes }) => {
  const source = `#!/usr/bin/env node
    class A { static n = []; #own = []; constructor() { this.b = [] } get g() { return this.#own.length } }
    class B extends A { constructor(...rest) { super(); [this.b, this.c] = [rest, 2] } }
    function* pairs() { for (const k in { a: 1, b: 2 }) yield k }
    const strict = function () { "use strict"; return this }, make = () => ({ made: [1] });
    let i = 0, j, { k = 5, ...others } = { z: 1 };
    top: for (;;) { do if (++i > 2) break top; else continue top; while (0) }
    for (j of [7]) if (j) j++; else;
    try { null.x } catch { i **= 2 } finally { i++ }
    (async () => console.log(await Promise.resolve(hoisted())))()
    function hoisted() { var twice; function twice() {} return typeof twice }
    console.log(new B(4).b[0], new A().g, [...pairs()].join(""), strict(), make.name, make().made, i, j, k, others.z)`;
  const expected = "4 0 ab undefined make [ 1 ] 10 8 5 1\nfunction\n";
  expect((await runtimes.run("javascript", source)).printed).toBe(expected);
  const { run, outline, stepAt } = await watch(runtimes, "balls", "javascript", source, BOARD);
  expect(textOf(run)).toBe(expected);
  expect(stepAt(outline.length).printed).toBe(expected.length);
});

test("odd subscripts do the same when reads are logged", async ({ runtimes }) => {
  const source = `
    const a = [[1, 2], [3, 4]], calls = [function () { return this.length }], state = { a };
    let i = 0, none;
    [a[0][0], a[0][1]] = [a[0][1], a[0][0]];
    for (a[1][0] of [5]) (a[1][1])++;
    const seen = [a[i++][i++], a[0, 1][0], a[7]?.[i++], none?.[0].x, state.a[1][1], calls[0](), (calls[0])()];
    try { seen.push(a[9][0]) } catch { seen.push(a[a[0][1]][0]) }
    delete a[0][0];
    console.log(seen.join(), i, typeof a[0][0], a[1].length)`;
  const expected = "1,5,,,5,1,1,5 2 undefined 2\n";
  expect((await runtimes.run("javascript", source)).printed).toBe(expected);
  expect(textOf((await watch(runtimes, "balls", "javascript", source, BOARD)).run)).toBe(expected);
});

test("the example at the top of instrument.js is true", () => {
  const file = readFileSync("www/check/runner/inside/javascript/tracing/instrument.js", "utf8");
  const lines = Array.from(file.matchAll(/^\/\/ {5}\d {2}(.*)/gm), (match) => match[1]);
  expect(lines).toHaveLength(12);
  const asMain = (body) => `(function () {${body.join("\n")}})`;
  const { code } = instrument(asMain(lines.slice(0, 6)));
  expect(code.replaceAll(TRACER, "T")).toBe(asMain(lines.slice(6)));
});
