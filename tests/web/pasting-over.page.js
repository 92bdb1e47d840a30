// A whole board or program that is pasted over a whole one takes its place.

import { BOARD, expect, test } from "./app.js";
import { bring, editorText, expectProgram, openCheck } from "./programs.js";

async function pasteAt(app, start, end, text) {
  await app.input.evaluate(
    (input, range) => {
      input.focus();
      input.setSelectionRange(...range);
    },
    [start, end],
  );
  await app.pasteHere(text);
}

for (const [first, second] of [
  [BOARD, "2 2\n4 3\n2 1\n"],
  ["1 2 3\n4 5 6\n", "9 8 7 6\n5 3 4 1\n"],
  [BOARD, "9 8 7\n6 5 4\n3 2 1\n"],
  [BOARD, "[[9, 8, 7], [6, 5, 4]]"],
  ["2 1 1\n1 2\n3 4\n1 1\n", BOARD],
]) {
  test(`a second board replaces the first, which is kept: ${JSON.stringify(second)}`, async ({
    app,
  }) => {
    for (const place of [first.length, 0, 6]) {
      await app.paste(first);
      await pasteAt(app, place, place, second);
      await expect(app.input).toHaveValue(second);
    }
    expect(await app.everyBoard()).toEqual([second, first]);
  });
}

test("rows and marbles that are pasted into a board join it", async ({ app }) => {
  for (const [first, start, end, more] of [
    ["1 2 3\n4 5 6\n", 12, 12, "7 8 9\n"],
    ["2 3\n", 4, 4, "1 2 3\n4 5 6\n"],
    [BOARD, BOARD.length, BOARD.length, "20 21 22\n23 24 25\n"],
    ["10 30\n50 60\n", 12, 12, "1 2\n7 8\n"],
    ["3 1 2\n1 2 3\n4 5 6\n7 8 9\n1 1\n", 28, 28, "2 2\n3 3\n1 3\n"],
    [BOARD, 4, 16, "11 13 14\n15 16 17\n"],
    ["2 1 1\n1 2\n3 4\n1 1\n", 18, 18, "1 2\n2 1\n2 2\n"],
  ]) {
    await app.paste(first);
    await pasteAt(app, start, end, more);
    await expect(app.input).toHaveValue(first.slice(0, start) + more + first.slice(end));
  }
});

test("a row is named after its last readable version, and says how many are removed", async ({
  app,
  page,
}) => {
  await app.paste(BOARD);
  await app.input.press("ControlOrMeta+End");
  await app.input.pressSequentially("7 x");
  await app.idle();
  await app.expectRecent(["3 × 3"]);
  await expect(page.locator("#recent samp").first()).toContainText("now with an error");
  await expect(page.locator("#recent .remove")).toHaveAttribute(
    "title",
    /^Remove 3 × 3, with all \d versions$/,
  );
  await app.unfold("#recent .remove", "click");
  await expect(page.locator("#recent .restore")).toContainText(/\d versions removed/);
});

for (const extension of ["py", "js", "cpp", "java"]) {
  test(`a second program replaces the first, and some lines join it: ${extension}`, async ({
    app,
    page,
  }) => {
    const [first, second] = {
      py: ["n = input()\nprint(n)\n", "import sys\nprint(sys.stdin.read())\n"],
      js: [
        "console.log(require('fs').readFileSync(0));\n",
        "process.stdin.pipe(process.stdout);\n",
      ],
      cpp: ["#include <cstdio>\nint main() {}\n", "#include <iostream>\nint main()\n{\n}\n"],
      java: [
        "class A { static void main(String[] a) {} }\n",
        "class B { static void main(String[] b) throws E {} }\n",
      ],
    }[extension];
    await openCheck(app);
    await bring(app, `a.${extension}`, first);
    await page.locator(".cm-content").focus();
    await app.pasteHere(second);
    await expectProgram(app, second);
    await expect(app.notice).toContainText("is kept");
    let text = second;
    for (const lines of [
      "input = sys.stdin.readline\nwrite = sys.stdout.write\n",
      "for _ in range(n):\n    print(input())\n",
      "int main() {}\n",
    ]) {
      await app.pasteHere(lines);
      text += lines;
      await expectProgram(app, text);
    }
    expect(await app.everyVersion("#programs", () => editorText(app))).toContain(first);
  });
}
