import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import catalogue from "#catalogue";
import { en } from "../../www/locales/en/index.js";
import { ko } from "../../www/locales/ko/index.js";

const PLACEHOLDER = /\{(\w+)(\|[^|}]*\|[^}]*)?\}/g;
const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

/** Korean has no plurals, so a name that only picks a word need not be in it. */
const valuesIn = (sentence) =>
  [
    ...new Set(
      [...sentence.matchAll(PLACEHOLDER)].flatMap(([, name, plural]) => (plural ? [] : name)),
    ),
  ].sort();

test("Korean has every key and every placeholder of English, and no others", () => {
  expect(Object.keys(ko).sort()).toEqual(Object.keys(en).sort());
  const outline = (sentences) =>
    Object.keys(en).map((key) => [key, valuesIn(sentences[key]), sentences[key].includes("\n")]);
  expect(outline(ko)).toEqual(outline(en));
  const sentences = [...Object.values(en), ...Object.values(ko)];
  const isWellFormed = (sentence) => /^[^{}]+$/.test(sentence.replace(PLACEHOLDER, "_"));
  expect(sentences.filter((sentence) => !isWellFormed(sentence))).toEqual([]);
});

test("no sentence stands in two files, where one would hide the other", async () => {
  const keys = [];
  for (const file of readdirSync("www/locales/en")) {
    if (file === "index.js") continue;
    const [sentences] = Object.values(await import(`../../www/locales/en/${file}`));
    keys.push(...Object.keys(sentences));
  }
  expect(keys.sort()).toEqual(Object.keys(en).sort());
});

test("no Korean sentence was left in English", () => {
  const untranslated = Object.keys(ko).filter(
    (key) => !/[가-힣]/.test(ko[key]) && /[a-z] +[a-z]/i.test(ko[key].replace(PLACEHOLDER, "")),
  );
  expect(untranslated).toEqual([]);
});

test("no Korean particle depends on how a value sounds", () => {
  const guesses = Object.keys(ko).filter((key) =>
    /\}”?(은|는|이|가|을|를|과|와|으로)[ ,.]/.test(ko[key]),
  );
  expect(guesses).toEqual([]);
});

test("every key that the HTML or the catalogue lists has a sentence", () => {
  const keys = [...read("www/index.html").matchAll(/data-t(?:-\w+)?="([^"]+)"/g)].map(
    ([, key]) => key,
  );
  const [strategies, mistakes, shapes] = ["strategies", "mistakes", "shapes"].map((list) => [
    ...new Set(catalogue.problems.flatMap((problem) => problem[list])),
  ]);
  expect([keys.length > 80, strategies.length >= 7, mistakes.length >= 10]).toEqual([
    true,
    true,
    true,
  ]);
  for (const id of strategies) {
    keys.push(...["name", "start", "done", "cost"].map((topic) => `strategy.${id}.${topic}`));
  }
  for (const id of mistakes) keys.push(`mistake.${id}.name`, `mistake.${id}.why`);
  keys.push(...shapes.map((id) => `shape.${id}`));
  expect(keys.filter((key) => !(key in en))).toEqual([]);
});

test("every fault that the judge can see has the command's sentence", () => {
  const ids = [...read("src/judge/rules/fault.rs").matchAll(/Self::\w+(?:\(_\))? => "([a-z-]+)"/g)];
  const worded = Object.keys(en).filter((key) => key.startsWith("broken."));
  expect(worded.sort()).toEqual(ids.map(([, id]) => `broken.${id}`).sort());
  const commandsWords = read("src/cli/check/sentences.rs");
  for (const key of worded) expect(commandsWords).toContain(`"${en[key]}"`);
});
