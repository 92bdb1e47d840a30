import { expect, test } from "./app.js";

test("the sheet of keys shows the licences, within a phone's width", async ({ app, page }) => {
  await app.idle();
  await app.unfold("#help", "click");
  await page.setViewportSize({ width: 360, height: 640 });
  await page.click("#keys summary");
  const licences = page.locator("#licences");
  await expect(licences).toBeVisible();
  await expect(licences).toContainText("Permission is hereby granted");
  expect(await licences.evaluate((pre) => pre.scrollWidth - pre.clientWidth)).toBe(0);
});
