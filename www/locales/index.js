// Sentences in the current language. An effect that calls `t` runs again when that changes.

import { computed } from "@preact/signals-core";
import { owned } from "../basics/signals.js";
import { checker as checkerEn } from "../check/locales/en/index.js";
import { checker as checkerKo } from "../check/locales/ko/index.js";
import { en } from "./en/index.js";
import { ko } from "./ko/index.js";

/** @typedef {keyof typeof en | keyof typeof checkerEn} Key */

/** @type {Record<"en" | "ko", Record<string, string>>} */
export const LOCALES = { en: { ...en, ...checkerEn }, ko: { ...ko, ...checkerKo } };

export const [language, speak] = owned(/** @type {keyof typeof LOCALES} */ ("en"));

const number = computed(() => new Intl.NumberFormat(language.value));

/**
 * Fills in a sentence. `{name}` is a value, and `{name|ball|balls}` picks a word by whether it is 1.
 * What follows a line break tells the user what to press, and is left out of pictures.
 * Numbers get thousands separators, so pass heights as strings.
 * @param {Key} key
 * @param {object} [values]
 */
export function t(key, values = {}) {
  // A size such as "6 × 7" must not break across lines.
  return LOCALES[language.value][key]
    .replaceAll(" × ", "\u00a0×\u00a0")
    .replace(/\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}/g, (_, name, one, other) => {
      const value = Reflect.get(values, name);
      if (one !== undefined) return value === 1 ? one : other;
      return word(value);
    });
}

/**
 * Words a message from Rust, or one of its values.
 * @param {any} value
 * @returns {string}
 */
export function word(value) {
  if (typeof value === "number") return number.value.format(value);
  if (Array.isArray(value)) return value.map(word).join(", ");
  return value?.code ? t(value.code, value.values) : String(value);
}

/**
 * A sentence about a strategy. Rust lists the strategies, so only a test can check these keys.
 * @param {string} strategy
 * @param {string} topic
 * @param {object} [values]
 */
export const about = (strategy, topic, values) =>
  t(/** @type {Key} */ (`strategy.${strategy}.${topic}`), values);

/**
 * A cell as "(2, 7)": counted from 1 as people do, or from 0 as programs do.
 * @param {number} cell
 * @param {{ cols: number }} grid
 */
export const cellName = (cell, { cols }, first = 1) =>
  `(${Math.floor(cell / cols) + first},\u00a0${(cell % cols) + first})`;
