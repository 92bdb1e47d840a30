import { expect, test } from "./app.js";
import { tour } from "./tour.js";

const measure = (page) =>
  page.evaluate(() => {
    const controls = document.querySelectorAll(
      "button:not(.link), select, input:not([type=checkbox]), .check",
    );
    const isSmall = ({ width, height }) => width > 0 && Math.round(Math.min(width, height)) < 44;
    return {
      sideways: document.documentElement.scrollWidth - document.documentElement.clientWidth,
      small: [...controls]
        .filter((control) => isSmall(control.getBoundingClientRect()))
        .map(({ outerHTML }) => outerHTML),
    };
  });

for (const [width, height, locale] of [
  [390, 844, "en-US"],
  [320, 640, "ko-KR"],
  [844, 390, "en-US"],
  [768, 1024, "ko-KR"],
  [1024, 768, "en-US"],
]) {
  test.describe(`${width} × ${height}`, () => {
    test.use({ viewport: { width, height }, locale, hasTouch: true, isMobile: true });

    test("the board and Play come first, controls fit a thumb, and nothing scrolls sideways", async ({
      app,
      page,
    }) => {
      for (const id of ["#stage", "#play"])
        await expect(page.locator(id)).toBeInViewport({ ratio: 0.99 });
      await tour(app, async (stop) => {
        expect.soft(await measure(page), stop).toEqual({ sideways: 0, small: [] });
      });
    });
  });
}

test.describe("by touch", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("two fingers zoom, one pans, and a tap selects", async ({ app, page, context }) => {
    const browser = await context.newCDPSession(page);
    const gesture = async (...moments) => {
      for (const [at, fingers] of [...moments, []].entries()) {
        const type = at === 0 ? "touchStart" : fingers.length > 0 ? "touchMove" : "touchEnd";
        const touchPoints = fingers.map((x, id) => ({ x, y: 300, id }));
        await browser.send("Input.dispatchTouchEvent", { type, touchPoints });
      }
    };
    await page.touchscreen.tap(...(await app.point(2, 3)));
    await expect(page.locator("#cell-title")).toHaveText("Cell (2, 3)");

    const { k } = await app.camera();
    await gesture([160, 240], [140, 260], [120, 280]);
    await expect.poll(async () => (await app.camera()).k).toBeCloseTo(2 * k);
    const { x } = await app.camera();
    await gesture([200], [170], [140]);
    await expect.poll(async () => (await app.camera()).x).toBeCloseTo(x - 60);
    expect(await page.evaluate(() => [scrollY, visualViewport.scale])).toEqual([0, 1]);
  });
});
