// The languages that listings and users' programs come in.

/** @typedef {import("#wasm").Language} Language */

/**
 * In the order of the menus. `listedAs` is the language of the listings that Explain shows its users.
 * @type {Record<Language, { name: string, extensions: string[], listedAs: Language }>}
 */
export const LANGUAGES = {
  python: { name: "Python", extensions: ["py"], listedAs: "python" },
  cpp: { name: "C++", extensions: ["cpp", "cc", "cxx"], listedAs: "cpp" },
  c: { name: "C", extensions: ["c"], listedAs: "cpp" },
  javascript: { name: "JavaScript", extensions: ["js", "mjs", "cjs"], listedAs: "javascript" },
  java: { name: "Java", extensions: ["java"], listedAs: "java" },
};

export const ALL_LANGUAGES = /** @type {Language[]} */ (Object.keys(LANGUAGES));

/**
 * @param {unknown} name
 * @returns {name is Language}
 */
export const isLanguage = (name) => typeof name === "string" && Object.hasOwn(LANGUAGES, name);

/** @param {string} name */
export function languageOfFile(name) {
  const extension = /\.(\w+)$/.exec(name.toLowerCase())?.[1] ?? "";
  return ALL_LANGUAGES.find((language) => LANGUAGES[language].extensions.includes(extension));
}
