import { ANSWER, BOARD, expect, test } from "./app.js";
import { rollboard } from "./command.js";

test("select a cell and type its height", async ({ app, page }) => {
  await app.paste(BOARD);
  await app.click(2, 2);
  await expect(page.locator("#height")).toHaveValue("6");
  await page.keyboard.type("\n-10\n");
  await app.expectAnswer("0 0 0\n0 9 0\n0 0 0\n");
  await expect(app.input).toHaveValue("3 3\n1 3 4\n5 -10 7\n8 9 2\n");
  await expect(app.roots).toHaveCount(1);
  await page.keyboard.press("End");
  await app.expectBalls("... .o. ...");
});

test("a typed height goes to its own cell when another is clicked, and Escape drops it", async ({
  app,
  page,
}) => {
  await app.paste(BOARD);
  await app.click(2, 2);
  await page.keyboard.type("0");
  await app.click(1, 1);
  await expect(app.input).toHaveValue("3 3\n1 3 4\n5 0 7\n8 9 2\n");
  await expect(page.locator("#height")).toHaveValue("1");
  await page.keyboard.type("7");
  await page.keyboard.press("Escape");
  await app.idle();
  await expect(app.input).toHaveValue("3 3\n1 3 4\n5 0 7\n8 9 2\n");
});

test("a bad height changes nothing", async ({ app, page }) => {
  await app.paste(BOARD);
  await app.click(2, 2);
  await page.keyboard.type("1.5\n");
  await expect(app.message).toContainText("“1.5” is not a whole number");
  await expect(page.locator("#height")).toHaveAttribute("aria-invalid", "true");
  await expect(app.input).toHaveValue(BOARD);
});

test("drag one cell onto another to swap them", async ({ app, page }) => {
  await app.paste(BOARD);
  await page.keyboard.press("e");
  await page.mouse.move(...(await app.point(3, 3)));
  await page.mouse.down();
  await page.mouse.move(...(await app.point(3, 1)));
  await page.keyboard.press("Escape");
  await page.mouse.up();
  await app.drag(await app.point(1, 1), await app.point(2, 2));
  await expect(app.input).toHaveValue("3 3\n6 3 4\n5 1 7\n8 9 2\n");
  await app.expectAnswer("0 0 0\n0 9 0\n0 0 0\n");
});

test("place and remove marbles, and change the tick count", async ({ app, page }) => {
  await app.paste("2 1 1\n1 1\n1 2\n1 2\n");
  await page.click("#end");
  await app.unfold("#edit", "click");
  await app.click(2, 1);
  await expect(app.input).toHaveValue("2 2 1\n1 1\n1 2\n1 2\n2 1\n");
  await app.expectAnswer("0\n");
  await app.expectBalls(".o o.");
  await app.click(1, 2);
  await app.expectAnswer("1\n");
  await page.keyboard.press("m");
  await app.expectAnswer("0\n");
  await app.unfold("#ticks", "fill", "30");
  await page.keyboard.press("Enter");
  await expect(app.input).toHaveValue(/^2 2 30\n/);
  await expect(app.timeline).toHaveAttribute("max", "30");
});

test("switch the neighbours and the direction", async ({ app, page }) => {
  await app.paste("2 2\n1 4\n3 2\n");
  await app.expectAnswer("4 0\n0 0\n");
  await app.unfold("#neighbours", "selectOption", "4");
  await app.expectAnswer("3 0\n0 1\n");
  await app.unfold("#toward", "selectOption", "highest");
  await app.expectAnswer("0 3\n1 0\n");
  await expect(page.locator("#not-judge")).toBeVisible();
  await app.paste("2 1 1\n1 1\n1 2\n1 2\n");
  await app.expectAnswer("1\n");
});

test("undo and redo cover pastes, bad text, edits and generated boards", async ({ app, page }) => {
  const texts = [await app.input.inputValue()];
  for (const action of [
    () => app.paste(`Input\n${BOARD}`),
    () => app.paste("1 2\n3 oops"),
    () => app.click(2, 2).then(() => page.keyboard.type("0\n")),
    () => app.generate("ramp", 2, 3),
  ]) {
    await action();
    await expect(app.input).not.toHaveValue(texts.at(-1));
    texts.push(await app.input.inputValue());
  }
  for (const text of texts.toReversed().slice(1)) {
    await page.keyboard.press("ControlOrMeta+z");
    await expect(app.input).toHaveValue(text);
  }
  await expect(page.locator("#undo")).toBeDisabled();
  await page.click("#redo");
  await app.expectAnswer(ANSWER);
  for (const text of texts.slice(2)) {
    await page.keyboard.press("ControlOrMeta+Shift+z");
    await expect(app.input).toHaveValue(text);
  }
  await expect(page.locator("#redo")).toBeDisabled();
});

test("each edit and undo of a large board has the command's answer", async ({ app }) => {
  await app.generate("random", 400, 400);
  const first = await app.download("#download-board");
  await app.click(200, 200);
  for (const height of ["0", "x", "-5"]) {
    await app.page.fill("#height", height);
    await app.page.keyboard.press("Enter");
    await app.idle();
  }
  for (const sign of [" -5 ", " 0 ", first]) {
    const text = await app.download("#download-board");
    expect(text.includes(sign)).toBe(true);
    const answer = rollboard("solve", {}, text).stdout;
    const corner = answer.split("\n", 40).map((line) => `${line.split(" ", 40).join(" ")}\n`);
    await app.expectAnswer(corner.join(""));
    const roots = answer.match(/[1-9]\d*/g).length.toLocaleString("en");
    await expect(app.page.locator("#roots-title")).toContainText(roots);
    await app.page.click("#undo");
    await app.idle();
  }
});
