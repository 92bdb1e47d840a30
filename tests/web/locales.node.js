import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import catalogue from "#catalogue";
import { en as english } from "../../www/locales/en/index.js";
import { judging as moreEnglish } from "../../www/locales/en/judging.js";
import { watching as watchingEnglish } from "../../www/locales/en/watching.js";
import { ko as korean } from "../../www/locales/ko/index.js";
import { judging as moreKorean } from "../../www/locales/ko/judging.js";
import { watching as watchingKorean } from "../../www/locales/ko/watching.js";

const [en, ko] = [
  { ...english, ...moreEnglish, ...watchingEnglish },
  { ...korean, ...moreKorean, ...watchingKorean },
];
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
  for (const key of Object.keys(en)) {
    expect(valuesIn(ko[key]), key).toEqual(valuesIn(en[key]));
    expect(ko[key].includes("\n"), key).toBe(en[key].includes("\n"));
    for (const sentence of [en[key], ko[key]]) {
      expect(sentence.replace(PLACEHOLDER, "_"), key).toMatch(/^[^{}]+$/);
    }
  }
});

test("the editor's sentences replace none of the page's", () => {
  const parts = [english, moreEnglish, watchingEnglish];
  expect(parts.flatMap(Object.keys)).toHaveLength(Object.keys(en).length);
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
