import { BOARD, expect, test } from "./app.js";

test("Share warns of every address that works on one device only", async ({ page, baseURL }) => {
  const body = await (await page.request.get(baseURL)).text();
  // Every request is answered here, so none of these hosts is reached.
  await page.route("**/*", (route) => route.fulfill({ contentType: "text/html", body }));
  for (const [host, isOnlyHere] of [
    ["0.0.0.0:8000", true],
    ["[::]:8000", true],
    ["board.localhost", true],
    ["blog.example", false],
  ]) {
    await page.goto(`http://${host}/`);
    await expect(page.locator("#caption")).not.toBeEmpty();
    await page.click("#share");
    await expect(page.locator("#sharing")).toBeVisible();
    expect(await page.isVisible("#only-here"), host).toBe(isOnlyHere);
  }
});

test.describe("in a chat app's browser", () => {
  test.use({ userAgent: "Mozilla/5.0 (iPhone) Mobile Safari Line/14.0.0" });

  test("a download offers the way out, with the board", async ({ app, page }) => {
    await app.paste(BOARD);
    await app.unfold("#download-board", "click");
    await expect(app.notice).toContainText("cannot save files");
    await page.click("#notice-action");
    await expect(page).toHaveURL(/\?openExternalBrowser=1#v1\./);
    await expect(app.input).toHaveValue(BOARD);
  });
});
