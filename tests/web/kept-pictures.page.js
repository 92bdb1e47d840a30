// What has not changed is copied and not drawn again. Work is counted here, and never timed.

import { expect, test } from "./app.js";
import { takeClock } from "./clock.js";

/** Counts the worker's calls of one method of a pen. Returns a way to read that count. */
async function countCalls(page, method) {
  const [worker] = page.workers();
  await worker.evaluate((method) => {
    const { prototype } = OffscreenCanvasRenderingContext2D;
    const original = prototype[method];
    self.calls = 0;
    prototype[method] = function (...values) {
      self.calls++;
      return original.apply(this, values);
    };
  }, method);
  return () => worker.evaluate(() => self.calls);
}

const picture = (page) => page.locator("#board").evaluate((board) => board.toDataURL());

test("zooming a little moves a large board's picture, and a new tick paints it anew", async ({
  app,
  page,
}) => {
  await app.example("snake");
  await app.unfold("#layer-balls", "uncheck");
  const clock = await takeClock(page);
  await page.mouse.move(...(await app.point(250, 250)));
  await clock.pass(0);
  const paintings = await countCalls(page, "putImageData");
  for (let turn = 0; turn < 3; turn++) {
    const before = await picture(page);
    await page.mouse.wheel(0, -60);
    await expect.poll(() => picture(page)).not.toBe(before);
  }
  expect(await paintings()).toBe(0);
  await page.keyboard.press("End");
  await expect.poll(paintings).toBeGreaterThan(0);
});

test("cells that a drag brings into view are painted", async ({ app, page }) => {
  await app.example("rivers");
  await app.unfold("#layer-arrows", "uncheck");
  const background = await app.pixel(250, -20);
  await page.mouse.move(...(await app.point(250, 250)));
  await page.mouse.wheel(0, -1200);
  await expect.poll(async () => (await app.camera()).k).toBeGreaterThan(3);
  await expect.poll(() => app.pixel(250, 250)).not.toEqual(background);
  const { k } = await app.camera();
  for (const col of [330, 410, 490]) {
    await app.drag([700, 300], [700 - 80 * k, 300]);
    await expect.poll(() => app.pixel(250, col)).not.toEqual(background);
  }
});

test("side by side, the frames within a step draw no cell and no node again", async ({
  app,
  page,
}) => {
  await app.generate("snake", 9, 9);
  await app.show("explain");
  await page.selectOption("#beside", "union");
  await expect(page.locator("#board2")).toBeVisible();
  await app.idle();
  const clock = await takeClock(page);
  await page.click("#forward");
  await app.expectTick(1);
  for (let frame = 0; frame < 3; frame++) await clock.pass(40);
  const shapes = await countCalls(page, "roundRect");
  await clock.pass(40);
  // Each board frames its current cell, and that is all.
  expect(await shapes()).toBeLessThanOrEqual(2);
  await page.click("#forward");
  await clock.pass(40);
  await expect.poll(shapes).toBeGreaterThan(81);
});
