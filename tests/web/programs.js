// Programs for the page to judge, and the calls that drive its editor.

import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "@playwright/test";
import { expect } from "./app.js";
import { holdClock } from "./held-clock.js";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

export const listing = (strategy, extension = "py") =>
  read(`../../src/trace/strategies/${strategy.replace("-", "_")}/listing.${extension}`);
export const programFile = (name) => read(`../programs/${name}`);

/** Replaces pairs of texts, each of which must be there. */
export function edited(source, ...pairs) {
  let result = source;
  for (let at = 0; at < pairs.length; at += 2) {
    if (!result.includes(pairs[at])) throw new Error(`The program has no "${pairs[at]}".`);
    result = result.replace(pairs[at], () => pairs[at + 1]);
  }
  return result;
}

/** Gives one kind of `balls.js` or `marbles.js`, as a file of its own. */
export function script(problem, kind, ...pairs) {
  const asScript = edited(
    programFile(`${problem}.js`),
    'import { readFileSync } from "node:fs"',
    'const { readFileSync } = require("fs")',
  );
  return edited(asScript, "process.argv[2]", JSON.stringify(kind), ...pairs);
}

/** In a program of `styles/`, swaps the marked line for the faulty twin in its comment. */
export const withFault = (source) => source.replace(/^( *).* (?:#|\/\/) fault: (.*)/m, "$1$2");

export async function openCheck(app, problem = "balls") {
  if (problem !== "balls") await app.unfold(`#${problem}`, "click");
  await app.show("check");
}

/** From here on, no run meets its time limit unless the test calls `runOutOfTime`. */
export async function bring(app, name, source) {
  const { page } = app;
  await holdClock(page);
  const buffer = Buffer.from(source);
  await page.setInputFiles("#program-file", { name, mimeType: "text/plain", buffer });
  await expect(page.locator("#editor")).toBeVisible();
  await app.idle();
}

/** The editor draws only the lines in sight. */
export const editorText = ({ page }) =>
  page
    .locator("#editor .cm-line")
    .allTextContents()
    .then((lines) => lines.join("\n"));

export const expectProgram = (app, text) => expect.poll(() => editorText(app)).toBe(text);

export const PATIENT = { timeout: 120_000 };

export async function judge(app, name, source) {
  await bring(app, name, source);
  await app.page.click("#judge");
  return awaitJudgement(app, name);
}

/** Gives the `data-` attributes of the judgement, and its text. */
export async function awaitJudgement(app, name) {
  const judgement = app.page.locator("#judgement[data-verdict]");
  await expect(judgement, name).toBeVisible(PATIENT);
  await app.idle();
  return judgement.evaluate(({ dataset, textContent }) => ({ ...dataset, text: textContent }));
}

/** Unfolds the field of the output first, if it must. */
export async function pasteOutput({ page }, text) {
  if (!(await page.isVisible("#output"))) await page.click("#output-title");
  await page.fill("#output", text);
}

export async function run(app, name, source) {
  const { page } = app;
  await bring(app, name, source);
  await pasteOutput(app, "");
  await page.click("#run");
  await expect(page.locator("#program-note"), source).toBeVisible(PATIENT);
  return { note: await page.innerText("#program-says"), output: await page.inputValue("#output") };
}

/** What `rollboard check` finds, in the form that `judge` gives. */
export function judgeByCommand(problem, name, source) {
  mkdirSync(test.info().outputDir, { recursive: true });
  const file = test.info().outputPath(name);
  writeFileSync(file, source);
  // Only a program that hangs meets this time limit.
  const flags = ["check", "--json", "--time-limit", "120", "--problem", problem, file];
  return new Promise((resolve) =>
    execFile(process.env.ROLLBOARD_COMMAND, flags, { maxBuffer: 1 << 26 }, (failure, printed) => {
      if (failure?.code === 2) return resolve({ verdict: "none" });
      const { verdict, brokenRules, mistakes } = JSON.parse(printed);
      resolve({ verdict, rules: brokenRules.join(" "), mistakes: mistakes.join(" ") });
    }),
  );
}

export async function watch({ page }) {
  await page.click("#watch");
  await expect(page.locator("#watched")).toBeVisible(PATIENT);
  await expect(page.locator("#caption")).toContainText("Your program");
}
