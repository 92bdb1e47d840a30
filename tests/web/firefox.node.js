// Playwright drives only its own build of Firefox, so the real one is driven by Puppeteer.

import { expect, test } from "@playwright/test";
import { PNG } from "pngjs";
import puppeteer from "puppeteer-core";
import { ANSWER, BOARD } from "./app.js";

const MODIFIER = process.platform === "darwin" ? "Meta" : "Control";

test("Firefox takes a pasted board, steps, draws and answers", async () => {
  const executablePath = process.env.ROLLBOARD_FIREFOX;
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await page.setViewport({ width: 1440, height: 810 });
    await page.goto(new URL("../../dist/index.html", import.meta.url).href);
    const text = (id) => expect.poll(() => page.$eval(id, (node) => node.textContent));
    const withControl = async (...keys) => {
      await page.keyboard.down(MODIFIER);
      for (const key of keys) await page.keyboard.press(key);
      await page.keyboard.up(MODIFIER);
    };
    await text("#now").toContain("all 42");

    // Firefox empties a made-up paste event, so the board goes through the real clipboard.
    await page.evaluate((board) => {
      const scrap = Object.assign(document.createElement("textarea"), {
        id: "scrap",
        value: board,
      });
      document.body.append(scrap);
      scrap.focus();
    }, BOARD);
    await withControl("a", "c");
    await page.$eval("#scrap", (scrap) => scrap.remove());
    await withControl("v");
    await text("#answer").toBe(ANSWER);

    const darkPixels = async () => {
      const { data } = PNG.sync.read(Buffer.from(await (await page.$("#stage")).screenshot()));
      return data.filter((value, at) => at % 4 === 1 && value < 80).length;
    };
    await expect.poll(darkPixels).toBeGreaterThan(15_000);
    const withNineBalls = await darkPixels();
    await page.keyboard.press("ArrowRight");
    await text("#now").toContain("Tick 1: 7 balls moved");
    await expect.poll(darkPixels).toBeLessThan(0.8 * withNineBalls);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
