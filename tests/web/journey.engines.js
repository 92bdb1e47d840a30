// The main journey in the other two engines.

import { mkdirSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { ANSWER, BOARD } from "./app.js";
import { rollboard } from "./command.js";
import { firefox, webkit } from "./engines.js";
import { listing, programFile, script } from "./programs.js";

const ADDRESSES = {
  "a file": new URL("../../dist/index.html", import.meta.url).href,
  "a server": process.env.ROLLBOARD_SERVER,
};

async function journey(browser, address, file) {
  const read = (selector, name = "textContent") =>
    browser.run((selector, name) => document.querySelector(selector)?.[name], selector, name);
  const seen = (...what) => expect.poll(() => read(...what));
  const idle = () => seen("#stage", "ariaBusy").toBe("false");
  /** Goes through the real clipboard, since Firefox empties a made-up paste event. */
  async function clipboard(text) {
    await browser.run((value) => {
      const scrap = Object.assign(document.createElement("textarea"), { id: "scrap", value });
      scrap.addEventListener("paste", (event) => event.stopPropagation());
      (document.querySelector("dialog[open]") ?? document.body).append(scrap);
      scrap.focus();
      scrap.select();
    }, text ?? "");
    await browser.withControl(text ? "c" : "v");
    await seen("#scrap", "value").not.toBe("");
    const held = await read("#scrap", "value");
    await browser.run(() => document.getElementById("scrap").remove());
    return held;
  }
  // WebKit's driver never returns a screenshot of a plain page, so the canvas is read.
  const darkPixels = () =>
    browser.run(() => {
      const board = document.getElementById("board");
      const pen = new OffscreenCanvas(board.width, board.height).getContext("2d");
      pen.drawImage(board, 0, 0);
      const { data } = pen.getImageData(0, 0, board.width, board.height);
      return data.filter((green, at) => at % 4 === 1 && green < 80 && data[at + 2] > 0).length;
    });

  await browser.goto(address);
  await seen("#caption").toContain("all 42");
  await browser.run(() => {
    window.errors = [];
    addEventListener("error", ({ message }) => errors.push(message));
    addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
  });

  await clipboard(BOARD);
  await browser.withControl("v");
  await seen("#answer").toBe(ANSWER);
  await expect.poll(darkPixels).toBeGreaterThan(10_000);
  const withNineBalls = await darkPixels();
  await browser.click("#forward");
  await seen("#caption").toContain("Tick 1: 7 balls moved");
  await browser.click("#forward");
  await expect.poll(darkPixels).toBeLessThan(0.8 * withNineBalls);

  await browser.upload("#file", file.path);
  await seen("#message").toContain("101\u00a0×\u00a0100");
  await idle();
  // As on plain HTTP. This answer has to be fetched from the worker, so it may take two clicks.
  await browser.run(() => {
    delete Navigator.prototype.clipboard;
    // The button says how it went only for a moment, so the page's timers are held.
    window.heldTimeout = setTimeout;
    window.setTimeout = () => {};
  });
  await browser.click("#copy-answer");
  await seen("#copy-answer").not.toBe("Copy");
  if ((await read("#copy-answer")) === "Click again") await browser.click("#copy-answer");
  expect(await clipboard()).toBe(file.answer);
  await browser.run(() => {
    window.setTimeout = window.heldTimeout;
  });

  await browser.click("#tab-explain");
  await seen("#caption").toContain("Press →");
  await browser.click("#forward");
  await seen("#caption").toContain("First, each cell");
  await browser.click("#boards");
  await seen("#examples canvas", "width").toBe(240);
  await browser.click("#boards");
  await browser.click("#share");
  await seen("#sharing", "open").toBe(true);
  const link = await read("#link", "value");
  await browser.click("#copy-link");
  expect(await clipboard()).toBe(link);
  expect([await browser.run(() => errors), await read("#notice", "hidden")]).toEqual([[], true]);

  async function leaveWhileSavingThenFollowLink() {
    await browser.run(() => setInterval(() => document.getElementById("forward").click(), 20));
    await seen("#caption").not.toContain("First, each cell");
    await browser.goto("about:blank");
    await browser.goto(link);
  }
  for (const arrive of [browser.reload, leaveWhileSavingThenFollowLink]) {
    await arrive();
    await seen("#caption").toContain("First, each cell");
    await seen("#message").toContain("101\u00a0×\u00a0100");
    await seen("#recent").toContain("3 × 3");
  }
}

async function judgeInEachLanguage(browser) {
  const seen = (look) => expect.poll(() => browser.run(look), { timeout: 180_000 });
  const idle = () => seen(() => document.getElementById("stage").ariaBusy).toBe("false");
  await browser.goto(ADDRESSES["a file"]);
  await seen(() => document.getElementById("caption").textContent).toContain("all 42");
  await browser.run(() =>
    ["marbles", "tab-check"].map((id) => document.getElementById(id).click()),
  );
  for (const [name, source, outcome] of [
    ["a.js", script("marbles", "merges"), "wrong-answer merges"],
    ["a.py", listing("in-place"), "wrong-answer in-place"],
    ["a.cpp", programFile("marbles.c").replace("stdio.h", "bits/stdc++.h"), "passed"],
  ]) {
    await idle();
    writeFileSync(test.info().outputPath(name), source);
    await browser.upload("#program-file", test.info().outputPath(name));
    await seen(() => document.getElementById("judgement").hidden).toBe(true);
    await browser.click("#judge");
    const said = () => {
      const { verdict = "", mistakes = "" } = document.getElementById("judgement").dataset;
      return `${verdict} ${mistakes} ${document.getElementById("program-says").textContent}`.trim();
    };
    await seen(said).not.toBe("");
    expect(await browser.run(said)).toBe(outcome);
    if (browser.processorTime && ENDLESS[name]) await expectLoopToStop(browser, name);
  }
}

const ENDLESS = {
  "a.py": "while True: pass",
  "a.cpp": "int main() { for (volatile int i = 0; ; ) i++; }",
};

/** WebKit leaves a loop in wasm running after its worker has been ended, unless that calls JavaScript. */
async function expectLoopToStop(browser, name) {
  async function timeInOneSecond() {
    const before = browser.processorTime();
    await new Promise((resolve) => setTimeout(resolve, 1000));
    return browser.processorTime() - before;
  }
  const jobText = () => browser.run(() => document.getElementById("job-text").textContent);
  writeFileSync(test.info().outputPath(name), ENDLESS[name]);
  await browser.upload("#program-file", test.info().outputPath(name));
  await expect
    .poll(() => browser.run(() => document.getElementById("judgement").hidden))
    .toBe(true);
  await browser.click("#judge");
  await expect.poll(jobText, { timeout: 180_000 }).toContain("Test 1 of");
  await timeInOneSecond();
  await browser.run(() => document.getElementById("stop").click());
  await expect.poll(timeInOneSecond, { message: name, timeout: 60_000 }).toBeLessThan(15);
}

for (const [name, launch] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  test(`${name} judges a program in each language`, async () => {
    test.skip(launch === webkit && !process.env.ROLLBOARD_WEBKIT, "there is no WebKit driver");
    test.setTimeout(400_000);
    mkdirSync(test.info().outputDir, { recursive: true });
    const browser = await launch();
    await judgeInEachLanguage(browser).finally(browser.close);
  });
  for (const [place, address] of Object.entries(ADDRESSES)) {
    test(`${name}, from ${place}: paste, step, open a file, copy, Explain, share and reload`, async () => {
      test.skip(launch === webkit && !process.env.ROLLBOARD_WEBKIT, "there is no WebKit driver");
      test.slow();
      const board = rollboard("gen", { shape: "ramp", rows: 101, cols: 100 }).stdout;
      const file = {
        path: test.info().outputPath("board.in"),
        answer: rollboard("solve", {}, board).stdout,
      };
      mkdirSync(test.info().outputDir, { recursive: true });
      writeFileSync(file.path, board);
      const browser = await launch();
      await journey(browser, address, file).finally(browser.close);
    });
  }
}
