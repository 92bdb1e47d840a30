// Explain's languages, two strategies side by side, the user's own calls, Predict and the lesson.

import { PNG } from "pngjs";
import { COLOURS, expect, linkTo, test } from "./app.js";
import { takeClock } from "./clock.js";
import { judge, openCheck, script } from "./programs.js";

/** Cell 0 → 1 → 2 → 3 → 4 ← 5. */
const SLOPE = "1 6\n9 8 7 6 1 5\n";
const COUNTING = { phase: "count", number: 1, offset: 0 };
const open = (app, view, content = SLOPE) =>
  app.open(linkTo({ content }, { mode: "explain", ...view }));
const parents = (page) => page.locator("#array-values tr:nth-child(2) td");
const expectParents = (page, values) => expect(parents(page)).toHaveText(values.split(" "));

async function press(app, ...selectors) {
  for (const selector of selectors) {
    await app.page.click(selector);
    await app.idle();
  }
}

test("the lit line follows in each language, and the choice is remembered", async ({
  app,
  page,
}) => {
  await open(app, { strategy: "iterative", bookmark: { ...COUNTING, cell: 0, offset: 1 } });
  for (const [language, sign] of Object.entries({
    cpp: "#include",
    java: "class Main",
    javascript: "require(",
  })) {
    await page.selectOption("#listed", language);
    await expect(page.locator("#code")).toContainText(sign);
    await expect(page.locator("#code [aria-current]")).toHaveText("root = parent[root];");
  }
  await expect(page.locator("#code")).not.toContainText("@");
  await app.open();
  await app.show("explain");
  await press(app, "#send-code");
  await expect(page.locator("#program-language")).toHaveValue("javascript");
});

test("a verdict leads to its cure, in the user's language", async ({ app, page }) => {
  await openCheck(app);
  await judge(app, "a.js", script("balls", "recursive"));
  await page.getByText("See the cure").click();
  await expect(page.locator("#strategy")).toHaveValue("iterative");
  await expect(page.locator("#code")).toContainText("let root = cell;");
});

test("switching keeps the cell's turn, and two strategies share one clock and one link", async ({
  app,
  page,
}) => {
  await open(app, { strategy: "union", bookmark: { ...COUNTING, cell: 3 } });
  await page.selectOption("#strategy", "memo");
  await expect(page.locator("#code")).toContainText("seen");
  await expect(app.caption).toContainText("find(3)");
  await page.selectOption("#strategy", "union");
  await page.selectOption("#beside", "compress");
  await expect(page.locator("#counters dd").nth(1)).toHaveText("compress");
  await press(app, "#next-cell");
  await expect(app.caption).toHaveText(/^Where does the ball of cell 4 end/);
  await press(app, "#end");
  // 4 + 3 + 2 + 1 + 1 links, against 4 + 1 + 1 + 1 + 1.
  await expect(page.locator("#counters")).toContainText("Links followed118");
  await expect
    .poll(async () => (await app.findColour("trees2", COLOURS.root)).count)
    .toBeGreaterThan(50);

  await app.timeline.fill("37");
  await expect(app.caption).toContainText(/union: find\(2\) passes on.*compress: Cell 2 pointed/);
  const sentence = await app.caption.textContent();
  const link = await app.share();
  const paired = PNG.sync.read(await app.download("#save-png", null));
  expect(paired.height).toBeGreaterThan(2 * 2 * 340);
  await app.open(link);
  await app.expectTick(37);
  await expect(app.caption).toHaveText(sentence);
});

test("own calls change the trees, count links, and leave the recorded run alone", async ({
  app,
  page,
}) => {
  await open(app, { strategy: "compress", bookmark: COUNTING, speed: 30 });
  const step = await app.timeline.inputValue();
  await app.click(1, 1);
  await press(app, "#own-find");
  await expect(app.caption).toHaveText("find(0) returns 4. It followed 4 links.");
  await expectParents(page, "1 2 3 4 4 4");
  await press(app, "#own-compress");
  await expectParents(page, "4 4 4 4 4 4");
  await press(app, "#own-union");
  await app.click(1, 6);
  await expect(app.caption).toContainText("in one tree already");
  await press(app, "#own-back");
  await app.expectTick(step);
  await expectParents(page, "1 2 3 4 4 4");

  await press(app, "#start", "#own-union");
  await page.keyboard.press("Shift+ArrowLeft");
  await page.keyboard.press("Enter");
  await expectParents(page, "0 1 2 3 4 4");
  await expect(app.caption).toContainText("makes root 4 the parent of root 5");
});

test("Predict stops play, gives reasons and a score, and a link asks the same afresh", async ({
  app,
  page,
}) => {
  await open(app, { strategy: "compress", speed: 30 });
  await press(app, "#predict", "#play");
  await expect(app.caption).toContainText("Where does the ball of cell 0 roll");
  const stop = await app.timeline.inputValue();
  await press(app, "#end", "#forward");
  await app.expectTick(stop);
  await app.click(1, 3);
  await expect(app.caption).toContainText(/Not quite.*that is cell 1, at 8/);
  await page.keyboard.press("q");
  await expect(app.caption).toContainText("cell 2 roll");
  // Wherever the keys start, these lead to cell 0 and from there to cell 3.
  for (let step = 0; step < 6; step++) await page.keyboard.press("Shift+ArrowLeft");
  for (let step = 0; step < 3; step++) await page.keyboard.press("Shift+ArrowRight");
  await page.keyboard.press("Enter");
  await expect(app.caption).toContainText(/✓ Right.*that is cell 3, at 6/);
  await app.reload();
  await expect(page.locator("#quiz-count")).toHaveText("Question 3 of 4");
  await press(app, "#quiz-next");
  await app.click(1, 5);
  await expect(app.caption).toContainText("Right. No neighbour is lower");
  await press(app, "#quiz-next");
  await expect(app.caption).toContainText("Which cells get a new parent");
  for (const col of [1, 2, 3, 4, 4]) await app.click(1, col);
  await press(app, "#quiz-check");
  await expect(app.caption).toContainText("Right. The way is 0 → 1 → 2 → 3 → 4");
  await expect(page.locator("#quiz-count")).toHaveText("Score: 3 of 4");
  await app.open(await app.share());
  await expect(app.caption).toContainText("Where does the ball of cell 0 roll");
  await expect(page.locator("#quiz-count")).toHaveText("Question 1 of 4");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("every task of the lesson can be done, and the user's board stays", async ({
    app,
    page,
  }) => {
    test.slow();
    await app.paste(SLOPE);
    // The stop on recursion waits for one step, which a slow frame must not leap over.
    await takeClock(page, 100);
    const hurry = () => page.selectOption("#speed", "100");
    const play = () => hurry().then(() => press(app, "#play"));
    const call = async (row, col, ...buttons) => {
      await hurry();
      await app.click(row, col);
      await press(app, ...buttons);
    };
    async function guess(marks) {
      for (const mark of marks) {
        await press(app, "#quiz-next");
        await expect(app.caption).toContainText("Pick");
        await app.click(1, 1);
        if (await page.isVisible("#quiz-check")) await press(app, "#quiz-check");
        await expect(app.caption).toContainText(mark);
      }
      const right = marks.split("✓").length - 1;
      await expect(page.locator("#quiz-count")).toHaveText(`Score: ${right} of ${marks.length}`);
    }
    const TASKS = {
      "one-ball": () => app.click(1, 2),
      "all-balls": play,
      roots: () => app.click(3, 4),
      slow: play,
      parents: () => app.click(2, 4),
      find: () => call(1, 1, "#own-find"),
      compression: () => call(1, 1, "#own-compress", "#own-compress"),
      union: () => call(2, 1, "#own-union").then(() => app.click(2, 4)),
      snake: play,
      recursion: () => press(app, "#play"),
      predict: () => guess("✗✗✗✗✗✗✗✗"),
      judge: null,
      climb: () => app.click(3, 2),
      collide: play,
      together: play,
      "predict-marbles": () => guess("✗✗✗✗✗"),
    };
    await press(app, "#lesson-offer");
    let title = "";
    for (const [id, task] of Object.entries(TASKS)) {
      await expect(page).toHaveURL(new RegExp(`#lesson-${id}$`));
      await expect(page.locator("#lesson-title")).not.toHaveText(title);
      title = await page.textContent("#lesson-title");
      await app.idle();
      await expect(page.locator("#lesson-task"), id).toContainText("▸");
      await task?.();
      if (task) await expect(page.locator("#lesson-task"), id).toContainText("✓");
      await page.click("#lesson-next");
    }
    await expect(page.locator("#lesson")).toBeHidden();
    await expect(page.locator("#tab-check")).toHaveAttribute("aria-pressed", "true");
    await expect(page.locator("#recent")).toContainText("1 × 6");
    await app.open("#lesson-judge");
    await judge(app, "a.js", script("balls", "one-tick"));
    await expect(page.locator("#lesson-next")).toBeVisible();
    await page.setViewportSize({ width: 900, height: 700 });
    await app.open("?lang=ko#lesson-roots");
    await expect(page.locator("#lesson-title")).toHaveText("3/12 루트");
    expect(await app.share()).toBe("#lesson-roots");
  });
});
