import { spawnSync } from "node:child_process";
import { ANSWER, BOARD, expect, test } from "./app.js";
import { rollboard } from "./command.js";
import { pasteOutput } from "./programs.js";

const run = (problem, kind, input) =>
  spawnSync(process.execPath, [`tests/programs/${problem}.js`, kind], { input, encoding: "utf8" })
    .stdout;

async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(files)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await page.dispatchEvent("footer", "drop", { dataTransfer });
}

test("a right, a malformed and an unexplained output each get their sentence", async ({
  app,
  page,
}) => {
  await app.paste(BOARD);
  await page.click("#tab-check");
  for (const [output, words] of [
    [ANSWER.replaceAll("\n", " \r\n"), "The output is right"],
    ["6 0 0", "has 3 values, but the answer has 9"],
    ["<b>6</b>", "has “<b>6</b>”"],
    ["7 0 0 0 0 0 0 0 3", "1 cell is wrong"],
  ]) {
    await app.paste(output);
    await expect(page.locator("#verdict")).toContainText(words);
  }
  await expect(app.input).toHaveValue(BOARD);
});

test("wrong cells are marked, and clicking one replays its basin alone", async ({ app, page }) => {
  await app.paste(BOARD);
  await page.click("#tab-check");
  await expect(page.locator("#output")).toBeHidden();
  await pasteOutput(app, run("balls", "one-tick", BOARD));
  const [output, input] = [
    await page.locator("#output").boundingBox(),
    await app.input.boundingBox(),
  ];
  expect(output.width).toBe(input.width);
  await expect(page.locator("#wrong-cells li")).toHaveText([
    "(1, 1) ✓6 ✗4",
    "(1, 2) ✓0 ✗1",
    "(2, 1) ✓0 ✗1",
  ]);
  const isMarked = async (row, col) => {
    const [red, green] = await app.pixel(row, col, 0.5, 0.015);
    return red > 2 * green;
  };
  await expect.poll(() => isMarked(1, 2)).toBe(true);
  expect(await isMarked(1, 3)).toBe(false);

  await app.click(1, 1);
  await expect(page.locator("#replay")).toContainText(
    "The 6 balls of the bright cells should end on (1, 1)",
  );
  await app.expectTick(2);
  await app.expectBalls("o.. ... ...");
});

test("the files that --save writes can be dropped together", async ({ app, page }) => {
  await drop(page, {
    "failure.actual": "1\n",
    "failure.out": "0\n",
    "failure.in": "2 2 1\n1 1\n1 2\n1 2\n2 1\n",
  });
  await expect(page.locator("#verdict")).toHaveText("The answer is 0, but your output is 1.");
  await expect(page.locator("#output")).toHaveValue("1\n");
  await expect(app.message).toContainText("2 × 2 marbles");
});

test("the output for a large board is dropped, marked and not shown", async ({ app, page }) => {
  await app.generate("snake", 500, 500);
  await app.show("check");
  const board = await app.download("#download-board");
  await drop(page, { "mine.txt": rollboard("solve", {}, board).stdout });
  await expect(page.locator("#verdict")).toContainText("The output is right.");
  await expect(page.locator("#output")).toHaveValue("");
});
