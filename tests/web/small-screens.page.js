import { expect, test } from "./app.js";
import { tour } from "./tour.js";

const measure = (page) =>
  page.evaluate(() => {
    const controls = document.querySelectorAll(
      "button:not(.link), select, input:not([type=checkbox]), .check",
    );
    const isSmall = ({ width, height }) => width > 0 && Math.round(Math.min(width, height)) < 44;
    const [coding, side] = ["coding", "side"].map((id) => document.getElementById(id));
    return {
      spilled: coding.scrollHeight > coding.clientHeight + 1 && side.clientHeight > 0,
      sideways: document.documentElement.scrollWidth - document.documentElement.clientWidth,
      small: [...controls]
        .filter((control) => isSmall(control.getBoundingClientRect()))
        .map(({ outerHTML }) => outerHTML),
    };
  });

for (const [width, height, locale, tag = []] of [
  [320, 640, "ko-KR"],
  [390, 844, "en-US", "@slow"],
  [844, 390, "en-US", "@slow"],
  [768, 1024, "ko-KR", "@slow"],
  [1024, 768, "en-US", "@slow"],
]) {
  test.describe(`${width} × ${height}`, { tag }, () => {
    test.use({ viewport: { width, height }, locale, hasTouch: true, isMobile: true });

    test("the board and Play come first, controls fit a thumb, and nothing scrolls sideways", async ({
      app,
      page,
    }) => {
      for (const id of ["#stage", "#play", "#paste"])
        await expect(page.locator(id)).toBeInViewport({ ratio: 0.99 });
      await tour(app, async (stop) => {
        expect.soft(await measure(page), stop).toEqual({ spilled: false, sideways: 0, small: [] });
      });
    });
  });
}

test.describe("by touch", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("in Explain, the board, the sentence and the lit line are in sight at every step", async ({
    app,
    page,
  }) => {
    await app.example("basins");
    await app.show("explain");
    for (let step = 0; step <= 345; step += 15) {
      await app.timeline.fill(String(step));
      await expect(page.locator("#tick")).toHaveValue(String(step));
      const [stage, footer] = await Promise.all(
        ["#stage", "footer"].map((part) => page.locator(part).boundingBox()),
      );
      expect([stage.y >= 0, stage.y + stage.height <= footer.y], `step ${step}`).toEqual([
        true,
        true,
      ]);
      await expect(app.caption).toBeInViewport({ ratio: 1 });
      await expect(page.locator("#lit-line")).toBeInViewport({ ratio: 1 });
      await expect(page.locator("#lit-line")).toHaveText(
        await page.textContent("#code [aria-current=step]"),
      );
    }
  });

  test("Paste brings the new board into view", async ({ app, page, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.evaluate(() => navigator.clipboard.writeText("1 3\n3 2 1\n"));
    await page.tap("#paste");
    await app.expectAnswer("0 0 3\n");
    await page.evaluate(() => scrollTo(0, 9999));
    await app.paste("1 2\n2 1\n");
    await expect(page.locator("#stage")).toBeInViewport({ ratio: 0.99 });
  });

  test("where the clipboard is refused, the box that Paste points to is clear of the footer", async ({
    app,
    page,
  }) => {
    await page.evaluate(() => delete Navigator.prototype.clipboard);
    for (const view of ["roll", "explain", "check"]) {
      await app.show(view);
      await page.tap("#paste");
      await expect(app.input).toBeFocused();
      const isUncovered = (input) => {
        const { x, y, width, height } = input.getBoundingClientRect();
        return [y + 4, y + height - 4].every(
          (down) => document.elementFromPoint(x + width / 2, down) === input,
        );
      };
      await expect.poll(() => app.input.evaluate(isUncovered), view).toBe(true);
    }
  });

  test("Undo and Redo stay where they are, and keep the focus", async ({ app, page }) => {
    await app.open("?lang=ko");
    const places = () =>
      Promise.all(["#undo", "#redo"].map((id) => page.locator(id).boundingBox()));
    const before = await places();
    await app.paste("1 2\n2 1\n");
    for (const button of ["#undo", "#redo"]) {
      await page.focus(button);
      for (let press = 0; press < 2; press++) await page.keyboard.press("Enter");
      await expect(page.locator(button)).toBeDisabled();
      await expect(page.locator(button)).toBeFocused();
      expect(await places()).toEqual(before);
    }
    await expect(app.input).toHaveValue("1 2\n2 1\n");
  });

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
    const fitted = await app.camera();
    await gesture([200], [170], [140]);
    expect(await app.camera(), "one finger leaves a whole board alone").toEqual(fitted);
    await expect(page.locator("#stage")).toHaveCSS("touch-action", "pan-y");

    const { k } = await app.camera();
    await gesture([160, 240], [140, 260], [120, 280]);
    await expect.poll(async () => (await app.camera()).k).toBeCloseTo(2 * k);
    const { x } = await app.camera();
    await gesture([200], [170], [140]);
    await expect.poll(async () => (await app.camera()).x).toBeCloseTo(x - 60);
    expect(await page.evaluate(() => [scrollY, visualViewport.scale])).toEqual([0, 1]);
  });
});
