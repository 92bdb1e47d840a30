import { spawnSync } from "node:child_process";
import { ANSWER, BOARD, expect, test } from "./app.js";
import { rollboard } from "./command.js";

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
  await expect(page.locator("#diagnosis")).toContainText("No known mistake");
  await expect(app.input).toHaveValue(BOARD);
});

test("wrong cells are marked, and clicking one replays its basin alone", async ({ app, page }) => {
  await app.paste(BOARD);
  await page.click("#tab-check");
  await page.fill("#output", run("balls", "one-tick", BOARD));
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
  await expect(page.locator("#contrasts li")).toContainText(["Only one tick. The program may"]);
  await expect(page.locator("#contrasts figure")).toHaveCount(2);
  await expect(page.locator("#contrasts figure:last-child g.differs")).toHaveText(["4", "1", "1"]);

  await app.click(1, 1);
  await expect(page.locator("#replay")).toContainText(
    "The 6 balls of the bright cells should end on (1, 1)",
  );
  await app.expectTick(2);
  await app.expectBalls("o.. ... ...");
});

test("every mistake is recognised and explained", async ({ app, page }) => {
  const board = await app.input.inputValue();
  await page.click("#tab-check");
  for (const [kind, name] of [
    ["four-neighbours", "No diagonals."],
    ["first-smaller", "Not the smallest."],
    ["keeps-passing", "Balls left behind."],
    ["union-by-size", "Union by size."],
  ]) {
    await page.fill("#output", run("balls", kind, board));
    await expect(page.locator("#contrasts b")).toHaveText([name]);
  }

  await app.unfold("#marbles", "click");
  await expect(page.locator("#series li")).toHaveCount(5);
  const series = await page.locator("#series pre").allTextContents();
  for (const [kind, names] of [
    ["stays-on-peak", ["Stays on a peak."]],
    ["merges", ["Marbles merge."]],
    ["one-tick", ["Only one tick."]],
    ["tie-order", ["Another tie order."]],
    ["zero-based", ["Counted from 0."]],
    ["in-place", ["One board."]],
    ["right", []],
  ]) {
    for (const [index, input] of series.entries()) {
      await page
        .locator("#series input")
        .nth(index)
        .fill(run("marbles", kind, input).trim());
    }
    await expect(page.locator("#series-result b")).toHaveText(names);
  }
  await expect(page.locator("#series-result")).toHaveText("Right on 5 boards.");
});

test("the files that --save writes can be dropped together", async ({ app, page }) => {
  await drop(page, {
    "failure.actual": "1\n",
    "failure.out": "0\n",
    "failure.in": "2 2 1\n1 1\n1 2\n1 2\n2 1\n",
  });
  await expect(page.locator("#verdict")).toHaveText("The answer is 0, but your output is 1.");
  await expect(page.locator("#output")).toHaveValue("1\n");
  await expect(page.locator("#diagnosis")).toContainText(/consistent with.*Marbles merge.*tick 1/s);
  await expect(app.message).toContainText("2 × 2 marbles");
});

test("a large board is downloaded, and its output dropped back", async ({ app, page }) => {
  await page.click("#tab-check");
  await page.selectOption("#sample", "snake-flipped");
  const board = await app.download("#sample-in");
  expect(board).toBe(rollboard("gen", { shape: "snake", rows: 500, cols: 500, flip: true }).stdout);
  await drop(page, { "mine.txt": rollboard("solve", {}, board).stdout });
  await expect(page.locator("#verdict")).toContainText("The output is right. That was a hard one");
  await expect(page.locator("#output")).toHaveValue("");
});
