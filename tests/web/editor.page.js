// How a program comes in, and that it is never lost.

import { copyFileSync, mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { App, expect, test } from "./app.js";
import { bring, editorText, openCheck } from "./programs.js";

const expectProgram = (app, text) => expect.poll(() => editorText(app)).toBe(text);

/** Opens a copy of index.html that has no run/ beside it. */
async function openAlone(page) {
  mkdirSync(test.info().outputDir, { recursive: true });
  copyFileSync("dist/index.html", test.info().outputPath("index.html"));
  const app = new App(page, pathToFileURL(test.info().outputPath("index.html")).href);
  await app.open();
  return app;
}

test("a program pasted in any view lands in Check, in its language", async ({ app, page }) => {
  const board = await app.input.inputValue();
  for (const [language, source] of Object.entries({
    cpp: "#include <iostream>\nint main() {}",
    c: "#include <stdio.h>\nint main() {}",
    javascript: "const text = require('fs').readFileSync('/dev/stdin');",
    python: "rows, cols = map(int, input().split())",
    java: "class Main {\n  public static void main(String[] args) {}\n}",
  })) {
    await app.show("roll");
    await app.paste(source);
    await expectProgram(app, source);
    await expect(page.locator("#program-language")).toHaveValue(language);
  }
  await expect(app.input).toHaveValue(board);
  await expect(page.locator("#command")).toHaveText("rollboard check --problem balls Main.java");
  await app.paste(
    `Exception in thread "main" java.lang.StackOverflowError\n${"\tat Main.find(Main.java:2)\n".repeat(99)}`,
  );
  await expect(page.locator("#program-says")).toContainText(/recursion went too deep.*more times/s);
  await expect(page.locator(".wrong-line")).toContainText("static void main");
});

test("nothing of run/ is asked for until the editor opens", async ({ closedApp: app, page }) => {
  const parts = [];
  page.on("request", (request) => parts.push(...(request.url().match(/(?<=\/run\/)[a-z]+/) ?? [])));
  await app.open();
  await app.show("check");
  await app.show("explain");
  expect(parts).toEqual([]);
  await page.click("#send-code");
  await expect(page.locator("#editor")).toContainText("import sys");
  expect(parts).toEqual(["editor"]);
  await bring(app, "a.js", "console.log(1)");
  await page.click("#run");
  await expect(page.locator("#output")).toHaveValue("1\n");
  expect(parts).toEqual(["editor", "javascript"]);
});

test("a program is kept as it is typed, per problem and language, in every tab", async ({
  app,
  page,
  context,
}) => {
  await openCheck(app);
  await page.click("#program");
  await page.locator(".cm-content").pressSequentially("print(1 + ");
  await app.reload();
  await expectProgram(app, "print(1 + ");

  await bring(app, "a.js", "console.log(2)");
  await page.selectOption("#program-language", "python");
  await expectProgram(app, "print(1 + ");
  await app.unfold("#marbles", "click");
  await expect(page.locator(".cm-placeholder")).toBeVisible();
  await app.unfold("#balls", "click");

  const other = new App(await context.newPage(), app.address);
  await other.open();
  await other.show("check");
  await page.locator(".cm-content").press("End");
  await page.keyboard.type("2)");
  await expectProgram(other, "print(1 + 2)");
});

test("replacing a program can be undone, and what is refused replaces nothing", async ({
  app,
  page,
}) => {
  await openCheck(app);
  await bring(app, "a.py", "print(1)");
  await app.paste("print(2)");
  await expectProgram(app, "print(2)");
  await page.locator(".cm-content").press("ControlOrMeta+z");
  await expectProgram(app, "print(1)");
  await bring(app, "a.py", "print(3)");
  await expectProgram(app, "print(3)");
  await app.reload();
  await page.click("#bring-back");
  await expectProgram(app, "print(1)");
  for (const [source, said] of [
    ["#".repeat(100_001), "100,000"],
    ["\x7fELF\0\0\0\x01\x02", "not"],
  ]) {
    await bring(app, "a.py", source);
    await expect(page.locator("#program-says")).toContainText(said);
    await expectProgram(app, "print(1)");
  }
  await bring(app, "a.py", Buffer.from("\ufeff# 공\r\nprint(4)", "utf16le"));
  await expectProgram(app, "# 공\nprint(4)");
});

test("a link carries a program, runs nothing and leaves the visitor's own", async ({
  app,
  page,
}) => {
  await openCheck(app);
  await bring(app, "a.js", "console.log('theirs')");
  const link = await app.share();
  await page.uncheck("#with-program");
  await expect(page.locator("#link")).not.toHaveValue(app.address + link);
  await page.keyboard.press("Escape");
  await bring(app, "a.js", "console.log('mine')");

  await app.open(link);
  await expectProgram(app, "console.log('theirs')");
  await page.locator(".cm-content").press(";");
  await expect(page.locator("iframe")).toHaveCount(0);
  await page.click("#own-program");
  await expectProgram(app, "console.log('mine')");
});

test("index.html alone keeps a program, and says how to get the rest", async ({ page }) => {
  const app = await openAlone(page);
  await app.paste("print(1)");
  await page.click("#judge");
  await expect(page.locator("#program-says")).toContainText("“run”");
  await expect(page.locator("#program")).toHaveValue("print(1)");

  await app.paste("java.lang.StackOverflowError\n\tat Main.find(Main.java:2)\n");
  await expect(page.locator("#program-says")).toContainText("recursion went too deep");
});

test("index.html alone steps through the grids that a program printed", async ({ page }) => {
  const app = await openAlone(page);
  await app.paste("1 3\n3 2 1\n");
  await app.show("check");
  await app.paste("1 1 1\n\n0 1 2\n\n0 0 3\n");
  await page.click("#watch");
  await expect(page.locator("#watched")).toHaveText("Your printed grid");
});

test("run/ has its notices, and no file of 20 MiB", () => {
  const sizes = readdirSync("dist/run").map((name) => statSync(`dist/run/${name}`).size);
  expect(Math.max(...sizes)).toBeLessThan(20 << 20);
  expect(readFileSync("dist/run/licences.txt", "utf8").split("\n")).toEqual(
    expect.arrayContaining(
      [/^Pyodide/, /^CPython/, /^LLVM/, /^@codemirror.view$/, /^acorn$/].map((name) =>
        expect.stringMatching(name),
      ),
    ),
  );
});
