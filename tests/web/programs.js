// Programs for the page to judge, and the calls that drive its editor.

import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "@playwright/test";
import { expect } from "./app.js";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

export const listing = (strategy, extension = "py") =>
  read(`../../src/trace/strategies/${strategy.replace("-", "_")}/listing.${extension}`);
export const programFile = (name) => read(`../programs/${name}`);

/** Replaces pairs of texts, each of which must be there. */
export function edited(source, ...pairs) {
  if (pairs.length === 0) return source;
  expect(source).toContain(pairs[0]);
  return edited(
    source.replace(pairs[0], () => pairs[1]),
    ...pairs.slice(2),
  );
}

/** One kind of `balls.js` or `marbles.js`, as a file of its own. */
export const script = (problem, kind, ...pairs) =>
  edited(
    programFile(`${problem}.js`),
    ...['import { readFileSync } from "node:fs"', 'const { readFileSync } = require("fs")'],
    ...["process.argv[2]", JSON.stringify(kind), ...pairs],
  );

export async function openCheck(app, problem = "balls") {
  if (problem !== "balls") await app.unfold(`#${problem}`, "click");
  await app.show("check");
}

export async function bring(app, name, source) {
  const { page } = app;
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

const PATIENT = { timeout: 120_000 };

export async function judge(app, name, source) {
  await bring(app, name, source);
  await app.page.click("#judge");
  const judgement = app.page.locator("#judgement[data-verdict]");
  await expect(judgement, name).toBeVisible(PATIENT);
  await app.idle();
  return judgement.evaluate(({ dataset, textContent }) => ({ ...dataset, text: textContent }));
}

export async function run(app, name, source) {
  const { page } = app;
  await page.fill("#output", "");
  await bring(app, name, source);
  await page.click("#run");
  await expect(page.locator("#program-note"), source).toBeVisible(PATIENT);
  return { note: await page.innerText("#program-says"), output: await page.inputValue("#output") };
}

/** What `rollboard check` finds, in the form that `judge` gives. */
export function judgeByCommand(problem, name, source) {
  mkdirSync(test.info().outputDir, { recursive: true });
  const file = test.info().outputPath(name);
  writeFileSync(file, source);
  const flags = ["check", "--json", "--problem", problem, file];
  return new Promise((resolve) =>
    execFile(process.env.ROLLBOARD_COMMAND, flags, { maxBuffer: 1 << 26 }, (_, printed) => {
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
