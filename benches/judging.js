// Judging on the page, with the language loaded, and by the command.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { COMMAND, library, report, saved } from "./measure.js";

/** @import { Page } from "@playwright/test" */

/** @param {string} strategy */
const listing = (strategy) => readFileSync(`src/trace/strategies/${strategy}/listing.py`, "utf8");
const EVERYTHING =
  "#include <bits/stdc++.h>\nint main() { std::vector<int> v(3); std::cout << v[0]; }";

/** @type {(page: Page, name: string, source: string, button: string, shown: string) => Promise<number>} */
async function seconds(page, name, source, button, shown) {
  await page.setInputFiles("#program-file", saved(name, source));
  await page.waitForSelector("#editor");
  await page.waitForSelector("#stage[aria-busy=false]");
  const start = performance.now();
  await page.click(button);
  await page.waitForSelector(shown, { timeout: 300_000 });
  return (performance.now() - start) / 1000;
}

/** @type {(source: string, verdict: string) => number} */
function secondsInCommand(source, verdict) {
  const start = performance.now();
  const flags = ["check", "--json", saved("main.py", source)];
  const { stdout } = spawnSync(COMMAND, flags, { encoding: "utf8", maxBuffer: 1 << 26 });
  if (JSON.parse(stdout).verdict !== verdict) throw new Error(`Expected ${verdict}`);
  return (performance.now() - start) / 1000;
}

/** @param {Page} page */
async function watching(page) {
  const { generate } = await library();
  /** @type {(side: number, source: string) => Promise<number>} */
  async function watch(side, source) {
    await page.setInputFiles(
      "#file",
      saved("a.in", generate({ shape: "terrain", rows: side, cols: side })),
    );
    return seconds(page, "main.py", source, "#watch", "#watched");
  }
  report("Watch Python on 20²", "≤", 3, await watch(20, listing("compress")), " s");
  const recording = await watch(50, listing("simulate"));
  const steps = await page.getAttribute("#timeline", "max");
  const milliseconds = await page.evaluate(async () => {
    const [start, end, caption] = ["start", "end", "caption"].map((id) =>
      document.getElementById(id),
    );
    const times = [];
    for (const button of [end, start, end, start]) {
      const began = performance.now();
      button?.click();
      await new Promise(
        (resolve) => caption && new MutationObserver(resolve).observe(caption, { childList: true }),
      );
      times.push(performance.now() - began);
    }
    return Math.max(...times);
  });
  const detail = `${steps} steps, recorded in ${recording.toFixed(1)} s`;
  report("Seek from end to end of a watched run", "≤", 100, milliseconds, " ms", detail);
}

export async function judging() {
  const browser = await chromium.launch({ executablePath: process.env.ROLLBOARD_BROWSER });
  const page = await browser.newPage();
  await page.goto(new URL("../dist/index.html", import.meta.url).href);
  await page.click("#tab-check");
  /** @type {(name: string, source: string) => Promise<number>} */
  const run = (name, source) => seconds(page, name, source, "#run", "#program-note");
  /** @type {(source: string, verdict: string) => Promise<number>} */
  const judge = (source, verdict) =>
    seconds(page, "main.py", source, "#judge", `[data-verdict=${verdict}]`);

  await run("main.cpp", "int main() {}");
  report(
    "Compile and run C++ with `bits/stdc++.h`",
    "≤",
    6,
    await run("main.cpp", EVERYTHING),
    " s",
  );
  await run("main.py", "print()");
  const right = listing("sweep");
  const wrong = right.replace("if 0 <= r <", "if (r == row or c == col) and 0 <= r <");
  report(
    "Shrink and name a wrong answer, Python",
    "≤",
    3,
    await judge(wrong, "wrong-answer"),
    " s",
  );
  // The search for a fix is still going, and stopping it may start Python again.
  await run("main.py", "print()");
  const rightOnSmall = await seconds(page, "main.py", right, "#judge", "#job-known:has-text('✓')");
  report("Say that Python is right on the small boards", "≤", 3, rightOnSmall, " s");
  await page.click("#stop");
  await run("main.py", "print()");
  const slow = listing("simulate");
  const quadratic = await seconds(page, "main.py", slow, "#judge", "#job-known:has-text('△')");
  report("Say that Python's time grows quadratically", "≤", 6, quadratic, " s");
  await page.click("#stop");
  await run("main.py", "print()");
  const [here, there] = [await judge(right, "passed"), secondsInCommand(right, "passed")];
  const both = `${here.toFixed(1)} against ${there.toFixed(1)} s`;
  report("Pass a Python program, page against command", "≤", 1, here / there, "×", both);
  await watching(page);
  report("Time out a quadratic program, page", "≤", 25, await judge(slow, "timed-out"), " s");
  await browser.close();
  report(
    "Time out a quadratic program, command",
    "≤",
    25,
    secondsInCommand(slow, "timed-out"),
    " s",
  );
}
