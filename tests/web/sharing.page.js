// A link holds only what its sender can see, and has asked for.

import { inflateSync } from "node:zlib";
import { BOARD, expect, linkTo, test } from "./app.js";
import { bring, openCheck, pasteOutput } from "./programs.js";

const jsonIn = (text) =>
  String(inflateSync(Buffer.from(/#v1\.([\w-]+)/.exec(text)[1], "base64url")));
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

test.beforeEach(({ context }) => context.grantPermissions(["clipboard-read", "clipboard-write"]));

test("a link and an embed hold no skipped text and no earlier value", async ({ app, page }) => {
  await app.paste("Kim, student 20261234\n2 3\n5 1 4 # mine\n6 9 7777\n");
  for (const isEdited of [false, true]) {
    if (isEdited) for (const height of [8888, 0]) await app.setHeight(2, 3, height);
    const link = await app.share();
    for (const json of [link, await page.inputValue("#snippet")].map(jsonIn)) {
      expect(json).not.toMatch(isEdited ? /Kim|2026|mine|7777|8888/ : /Kim|2026|mine/);
      expect(JSON.parse(json).source.content).toBe(`2 3\n5 1 4\n6 9 ${isEdited ? 0 : 7777}\n`);
    }
    await page.keyboard.press("Escape");
  }
});

test("a generated board stays a recipe, with only what its edits came to", async ({
  app,
  page,
}) => {
  await app.unfold("#marbles", "click");
  await app.generate("random", 5);
  for (const height of [7777, 42]) await app.setHeight(1, 1, height);
  for (const ticks of ["8888", "9"]) {
    await app.unfold("#ticks", "fill", ticks);
    await page.keyboard.press("Enter");
    await app.idle();
  }
  const text = await app.input.inputValue();
  const link = await app.share();
  expect(jsonIn(link)).not.toMatch(/7777|8888/);
  expect(JSON.parse(jsonIn(link)).source.content.shape).toBe("random");
  await app.open(link);
  await expect(app.input).toHaveValue(text);
});

test("the program and its output are copied only when asked for, each time", async ({
  app,
  page,
}) => {
  await openCheck(app);
  await bring(app, "a.py", "print('secret')");
  await pasteOutput(app, "private");
  for (let time = 0; time < 2; time++) {
    await app.share();
    expect(jsonIn(await clipboard(page))).not.toMatch(/secret|private/);
    await page.check("#with-program");
    await expect(page.locator("#link-status")).toContainText("with your program");
    expect(jsonIn(await clipboard(page))).toMatch(/secret.*private/);
    await page.keyboard.press("Escape");
  }
});

test("with a typo on show, or no text, nothing is copied", async ({ app, page }) => {
  await app.paste(BOARD);
  for (const text of ["2 2\n1 2\n3 x", ""]) {
    await page.evaluate(() => navigator.clipboard.writeText("untouched"));
    await app.input.fill(text);
    await app.share();
    await expect(page.locator("#link-status")).toContainText("Nothing was copied");
    for (const part of ["#link", "#snippet", "#preview", "#share-file"]) {
      await expect(page.locator(part)).toBeHidden();
    }
    expect([await page.inputValue("#link"), await clipboard(page)]).toEqual(["", "untouched"]);
    await page.keyboard.press("Escape");
  }
});

test("a typo in a height copies nothing either", async ({ app, page }) => {
  await app.setHeight(1, 1, "12x");
  expect(await app.share()).toBe("");
  await expect(page.locator("#link-status")).toContainText("Nothing was copied");
});

test("the output for Marbles stays out of a link to Balls", async ({ app }) => {
  await openCheck(app, "marbles");
  await pasteOutput(app, "unseen");
  await app.unfold("#balls", "click");
  await pasteOutput(app, "1");
  expect(jsonIn(await app.shareWithProgram())).not.toContain("unseen");
});

test("a Marbles board that is also a plain grid opens as Marbles", async ({ app, page }) => {
  const content = "3 0 4\n1 2 3\n4 5 6\n7 8 9\n";
  await app.open(linkTo({ content, reading: { problem: "marbles", sizeLine: true } }, {}));
  await app.open(await app.share());
  await expect(app.input).toHaveValue(content);
  await expect(page.locator("#board-name")).toContainText("Marbles 3 × 3");
});
