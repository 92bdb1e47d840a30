import { en } from "./en.js";

/** @typedef {keyof typeof en} Key */

const number = new Intl.NumberFormat("en");

/**
 * Fills in a sentence. `{name}` is a value, and `{name|ball|balls}` picks a word by whether it is 1.
 * Numbers get thousands separators, so pass heights as strings.
 * @param {Key} key
 * @param {object} [values]
 */
export function t(key, values = {}) {
  // A size such as "6 × 7" must not break across lines.
  return en[key]
    .replaceAll(" × ", "\u00a0×\u00a0")
    .replace(/\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}/g, (_, name, one, other) => {
      const value = Reflect.get(values, name);
      if (one !== undefined) return value === 1 ? one : other;
      return typeof value === "number" ? number.format(value) : String(value);
    });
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
 * The same for a mistake.
 * @param {string} mistake
 * @param {"name" | "why"} topic
 */
export const aboutMistake = (mistake, topic) =>
  t(/** @type {Key} */ (`mistake.${mistake}.${topic}`));

/**
 * A cell as people count it: "(2, 7)".
 * @param {number} cell
 * @param {{ cols: number }} grid
 */
export const cellName = (cell, { cols }) =>
  `(${Math.floor(cell / cols) + 1},\u00a0${(cell % cols) + 1})`;

/** `data-t` names an element's text, and `data-t-label` its accessible name and tooltip. */
export function translatePage() {
  /** @param {string} attribute */
  const marked = (attribute) =>
    [...document.querySelectorAll(`[${attribute}]`)].map((node) => ({
      node,
      sentence: t(/** @type {Key} */ (node.getAttribute(attribute))),
    }));
  for (const { node, sentence } of marked("data-t")) node.textContent = sentence;
  for (const { node, sentence } of marked("data-t-label")) {
    node.setAttribute("aria-label", sentence);
    if (node.matches("button")) node.setAttribute("title", sentence);
  }
}
