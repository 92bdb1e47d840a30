// Watch: the timeline, the panels and its limits.

import { ANSWER, BOARD, expect, test } from "./app.js";
import { bring, openCheck, programFile, watch } from "./programs.js";

const FLAT = programFile("styles/balls-flat.js.txt");
const lit = (page) => page.locator("#editor [aria-current=step]");

test("each step has its line, calls, variables and output, both ways", async ({ app, page }) => {
  await app.paste(BOARD);
  await openCheck(app);
  await bring(app, "a.js", FLAT);
  await watch(app);
  await expect(page.locator("#watched option")).toHaveText(["p", "count", "h", /Visits/]);
  await expect(page.locator("#trees")).toBeVisible();
  await page.click("#watch-rest summary");
  await page.click("#end");
  await expect(page.locator("#printed")).toHaveText(ANSWER);
  await page.click("#previous-change");
  // Cell (2, 0) is the last that is two links from its root.
  await expect(app.caption).toHaveText("Line 3: p[7] becomes 1.");
  await expect(lit(page)).toContainText("const find");
  await expect(page.locator("#watch-stack li")).toHaveText(["find(7)", "main program"]);
  await expect(page.locator("#variables")).toContainText("x = 7");
  await expect(page.locator("#printed")).toHaveText("(nothing yet)");
  await page.selectOption("#watched", "count");
  await expect(page.locator("#drawn-as")).toHaveValue("counts");
  await page.click("#next-change");
  await expect(app.caption).toContainText("count[0] becomes 6");
  const asBalls = await app.pixel(1, 1);
  await page.selectOption("#drawn-as", "numbers");
  await expect.poll(() => app.pixel(1, 1)).not.toEqual(asBalls);

  await page.locator(".cm-content").press("Space");
  await expect(page.locator("#watched")).toBeHidden();
  await expect(app.caption).toContainText("Every cell starts");
});

test("a crash ends on its line, with its calls still open", async ({ app, page }) => {
  await openCheck(app);
  for (const [name, source] of Object.entries({
    "a.js": "function f(x) {\n  return x.y.z; // here\n}\nf(1);",
    "a.py": "def f(x):\n    return 1 // (x - 1)  # here\nf(2)\nf(1)",
  })) {
    await bring(app, name, source);
    await watch(app);
    await page.click("#first-wrong");
    await expect(app.caption).toContainText(/crashes on line 2. \w+Error/);
    await expect(lit(page)).toContainText("here");
    await expect(page.locator("#watch-stack")).toContainText("f(1)");
  }
});

test("a run that is right has no wrong step", async ({ app, page }) => {
  await app.paste(BOARD);
  await openCheck(app);
  await bring(app, "a.js", FLAT);
  await watch(app);
  await page.click("#end");
  await expect(app.caption).toContainText("for this board is right");
  await expect(page.locator("#first-wrong")).toBeDisabled();
});

test("a large board is swapped for a small one, and an endless run is capped", async ({
  app,
  page,
}) => {
  await app.generate("bowl", 60, 60);
  await openCheck(app);
  await bring(app, "a.js", "for (let i = 0; ; ) i++;");
  await page.click("#watch");
  await page.getByText("Watch a small one").click();
  await expect(page.locator("#watch-capped")).toContainText("1,000,000 steps");
  await expect(page.locator("#first-wrong")).toBeDisabled();
  await app.timeline.fill("900001");
  await expect(page.locator("#variables")).toHaveText("i = 450000");
});

test("a language that cannot be traced says so", async ({ app, page }) => {
  await openCheck(app);
  await bring(app, "a.c", "int main() {}");
  await page.click("#watch");
  await expect(page.locator("#program-says")).toContainText("Only Python and JavaScript");
});
