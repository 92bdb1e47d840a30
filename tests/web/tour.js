import { BOARD, expect, test } from "./app.js";
import { judge, PATIENT, script } from "./programs.js";

/** Goes through every view and dialog, and calls `look` with a name at each stop. */
export async function tour(app, look) {
  test.slow();
  const { page } = app;
  await look("Roll");
  await app.paste(BOARD);
  for (const menu of ["#boards", "#generate-how", "#options"]) {
    await page.click(menu);
    await look(menu);
    await page.keyboard.press("Escape");
  }
  await app.click(2, 2);
  await look("a selected cell");
  await app.show("explain");
  await app.timeline.fill("30");
  await expect(page.locator("#stack li")).not.toHaveCount(0);
  await look("Explain");
  await page.selectOption("#beside", "union");
  await expect(page.locator("#trees2")).toBeVisible();
  await look("side by side");
  await page.click("#predict");
  await expect(page.locator("#quiz-count")).toBeVisible();
  await look("Predict");
  await page.click("#predict");
  await app.share();
  await look("Share");
  await page.keyboard.press("Escape");
  await app.show("compare");
  await expect(page.locator("#compare [aria-busy=false]")).toHaveCount(3);
  await look("Compare");
  await app.show("check");
  await app.paste("4 1 0\n1 0 0\n0 0 3\n");
  await look("Check");
  await app.unfold("#marbles", "click");
  await app.idle();
  await page.fill("#series input", "999");
  await expect(page.locator("#series-result")).toBeVisible();
  await look("Check of marbles");
  await judge(app, "a.js", script("marbles", "stays-on-peak"));
  await expect(page.locator("#judgement")).toHaveAttribute("data-mend", "found", PATIENT);
  await expect(page.locator("#watch-asked")).toBeVisible();
  await look("a verdict");
  await app.timeline.fill("1");
  await expect(page.locator("#drawn-as")).toBeVisible();
  await look("a step before the fault");
  await page.click("#watch");
  await page.click("#first-wrong");
  await look("Watch");
  await app.unfold("#undo", "click");
  await app.show("explain");
  await page.selectOption("#strategy", "in-place");
  await page.click("#first-mistake");
  await look("Explain of marbles");
  await app.show("roll");
  await app.unfold("#balls", "click");
  await app.generate("snake", 500, 500);
  await look("a large board");
  await app.paste("3 2\n1 2\n3 4\n");
  await expect(page.locator(".offer")).not.toHaveCount(0);
  await look("an error");
  await app.open("#lesson-find");
  await look("the lesson");
  await app.open("?embed#damaged");
  await look("embedded, with a notice");
}
