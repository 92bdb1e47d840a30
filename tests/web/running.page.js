// Run, and what only a real browser can show of the sandbox.

import { once } from "node:events";
import { createServer } from "node:http";
import { BOARD, expect, test } from "./app.js";
import { bring, openCheck, pasteOutput, run } from "./programs.js";

test.slow();
test.beforeEach(async ({ app }) => {
  await app.paste(BOARD);
  await openCheck(app);
});

test("a program runs on the board, with Node's globals and no state left over", async ({
  app,
  page,
}) => {
  // A browser's worker has a `name` of its own, which can hold only a string.
  const source = `name = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/);
    globalThis.n = (globalThis.n ?? 0) + 1;
    Math.n = (Math.n ?? 0) + 1;
    console.log(name.length, n * Math.n, typeof location);`;
  const { note, output } = await run(app, "a.js", source);
  expect(note).toContain("It ran in");
  expect(output).toBe("11 1 undefined\n");
  await pasteOutput(app, "");
  await page.click("#run");
  await expect(page.locator("#output")).toHaveValue(output);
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
  // A run ends when it has no timer left, so it keeps one until every attempt is over.
  const all = `let isOver = false;
  (function wait() { if (!isOver) setTimeout(wait, 10); })();
  for (const attempt of [${attempts.map((code) => `async () => ${code}`)}])
    await attempt().then(() => console.log("reached"), () => console.log("refused"));
  isOver = true;`;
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

test("a program that hoards memory is stopped before it ends the frame", async ({ app }) => {
  const hoarder = "for (const all = []; ; ) all.push(new Array(1e6).fill(0.5));";
  expect((await run(app, "a.js", hoarder)).note).toMatch(/crashed.*Out of memory/s);
  expect((await run(app, "a.js", "console.log(7)")).output).toBe("7\n");
});

test("the page answers while a program loops, and Stop gives no verdict", async ({ app, page }) => {
  await bring(app, "a.js", "for (;;);");
  await page.click("#judge");
  await expect(page.locator("#job")).toContainText("Test 1 of");
  await page.click("#forward");
  await app.expectTick(1);
  await page.click("#stop");
  await expect(page.locator("#program-says")).toContainText("no verdict");
  await expect(page.locator("#judgement")).toBeHidden();
  expect((await run(app, "a.js", "console.log(7)")).output).toBe("7\n");
});
