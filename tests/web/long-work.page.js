import { ANSWER, BOARD, expect, test } from "./app.js";

test("a long load shows its progress, and Cancel drops it and what waits behind it", async ({
  app,
  page,
}) => {
  await app.paste(BOARD);
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message, handed) {
      if (!Array.isArray(message.args[0])) postMessage.call(this, message, handed);
      else this.onmessage({ data: { phase: "reading", patience: 120 } });
    };
  });
  await page.workers()[0].evaluate(() => Object.assign(self, { postMessage() {} }) && 0);
  await page.setInputFiles("#file", {
    name: "a.in",
    mimeType: "text/plain",
    buffer: Buffer.from("1 1\n1\n"),
  });
  await expect(page.locator("#progress")).toContainText("Getting the board");
  await app.unfold("#marbles", "click");
  await page.click("#cancel");
  await expect(page.locator("#progress")).toBeHidden();
  await app.expectAnswer(ANSWER);
  await expect(app.notice).toBeHidden();
  await page.keyboard.press("End");
  await app.expectBalls("o.. ... ..o");
});

for (const [view, command] of [
  ["explain", "record"],
  ["compare", "workOnBoard"],
  ["check", "mark"],
]) {
  test(`the work of ${view} can be cancelled, and is not begun again`, async ({ app, page }) => {
    await app.paste(BOARD);
    await app.holdUp(command, 9);
    await page.click(`#tab-${view}`);
    await page.click("#cancel");
    await app.idle();
    await expect(page.locator("#tab-roll")).toHaveAttribute("aria-pressed", "true");
    await app.expectBalls("ooo ooo ooo");
  });
}

test("cancelling the way back gives an example, and the board stays among the recent", async ({
  app,
  page,
}) => {
  await app.paste(BOARD);
  await app.holdUp("load", 2);
  await app.unfold("#marbles", "click");
  await page.click("#cancel");
  await page.click("#cancel");
  await expect(app.message).toContainText("Read as 6 × 7");
  await app.expectRecent(["3 × 3"]);
});

test("on the largest board, what cannot be recorded or counted says so", async ({ app, page }) => {
  test.slow();
  await app.show("explain");
  await page.selectOption("#strategy", "sweep");
  await app.generate("snake", 4096, 4096);
  await expect(page.locator("#capped")).toContainText("too large to record");
  await page.click("#tab-compare");
  const row = page.locator("#works [data-strategy=compress]");
  await expect(row).toContainText("not known", { timeout: 120_000 });
});

test("Generate refuses a board whose download could not be opened", async ({ app }) => {
  test.slow();
  await app.unfold("#marbles", "click");
  await app.expectAnswer("5\n");
  await app.unfold("#count", "fill", String(4096 ** 2));
  await app.generate("ramp", 4096);
  await expect(app.message).toContainText("larger than 256 MiB");
  await app.expectAnswer("5\n");
});
