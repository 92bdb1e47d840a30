// The history against Firefox's real storage.

import { randomBytes } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { firefox } from "./engines.js";

const QUOTA_KILOBYTES = 600;

test("Firefox tells of a full storage for each board that is lost, and of its list for each path", async () => {
  test.slow();
  mkdirSync(test.info().outputDir, { recursive: true });
  const browser = await firefox({
    "dom.quotaManager.temporaryStorage.fixedLimit": QUOTA_KILOBYTES,
  });
  const textOf = (selector) =>
    expect.poll(() =>
      browser.run((selector) => document.querySelector(selector)?.textContent, selector),
    );
  const notice = () =>
    browser.run(() => document.querySelector("#notice:not([hidden])")?.textContent);
  try {
    await browser.goto(new URL("../../dist/index.html", import.meta.url).href);
    await textOf("#caption").toContain("all 42");
    await textOf("#recent + p").toContain("at this path");
    for (const cols of [300_001, 300_002]) {
      const path = test.info().outputPath(`${cols}.in`);
      writeFileSync(path, `1 ${cols}\n${randomBytes(cols).join(" ")}\n`);
      await browser.upload("#file", path);
      await textOf("#recent b").toBe(`1 × ${cols}`);
      await expect.poll(notice).toContain("storage is full");
      await browser.click("#dismiss");
      await expect.poll(notice).toBeFalsy();
    }
  } finally {
    await browser.close();
  }
});
