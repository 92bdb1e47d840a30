// Tells a program from a board, and which language it is in.

import { ALL_LANGUAGES, LANGUAGES } from "./languages.js";

/** @import { Language } from "./languages.js" */

/**
 * @typedef {object} Program
 * @property {Language} language
 * @property {string} text
 * @property {any} [watch] Where a link's sender was in Watch.
 */

/**
 * What is known of a program that is brought whole.
 * @typedef {object} Origin
 * @property {Language} [language] Without it, the language is recognised.
 * @property {string} [name] The name of its file.
 * @property {boolean} [canBeMadeAgain] It is one of our listings.
 */

/** Real solutions take about 2,000 characters. */
export const LONGEST_PROGRAM = 100_000;

const JAVA_TRACE = /\b(?:java\.\w+\.)(\w+(?:Error|Exception))\b.*\n\s*at /;

const MOST_CERTAIN_FIRST = ALL_LANGUAGES.toSorted(
  (one, other) => LANGUAGES[other].certainty - LANGUAGES[one].certainty,
);

/** @param {string} text */
function startOf(text) {
  const start = text.slice(0, LONGEST_PROGRAM);
  // A large board is pasted far more often than a long program, and need not be looked through.
  if (!/[a-z]/.test(start)) return "";
  return start.replace(/[\u200b\ufeff]/g, "").replace(/[^\S\r\n]/g, " ");
}

/** @param {string} name */
export function languageOfFile(name) {
  const extension = /\.(\w+)$/.exec(name.toLowerCase())?.[1] ?? "";
  return ALL_LANGUAGES.find((language) => LANGUAGES[language].extensions.includes(extension));
}

/** @param {string} text */
export function languageOf(text) {
  // A code viewer may have put a number before each line.
  const source = startOf(text).replace(/^ *\d+ ?[.:|]? */gm, "");
  // Python quotes the program in what it says of a crash.
  if (/^Traceback \(most/m.test(source)) return undefined;
  return MOST_CERTAIN_FIRST.find((language) => LANGUAGES[language].recognises(source));
}

/**
 * Whether a text is a program by itself, and not some lines for one.
 * @param {string} text
 */
export function isWholeProgram(text) {
  const source = startOf(text);
  const language = languageOf(text);
  if (language === "java") return /\bclass\b/.test(source) && /\bvoid\s+main\b/.test(source);
  if (language === "c" || language === "cpp") {
    return /#\s*include/.test(source) && /\bmain\s*\(/.test(source);
  }
  const readsInput = /\binput\s*\(|\bstdin\b|\bopen\s*\(0|\breadFileSync\b/.test(source);
  const prints = /\b(print|console\.log|write|writeSync|pipe)\s*\(/.test(source);
  // No program starts with a loop or a test, or in the middle of a block.
  const isPart = /^\n*([ \t]+\S|(for|while|if)\b)/.test(source);
  return language !== undefined && readsInput && prints && !isPart;
}

/**
 * The name of the exception, if the text is a Java stack trace.
 * @param {string} text
 */
export const javaExceptionIn = (text) => JAVA_TRACE.exec(startOf(text).replaceAll("\r", ""))?.[1];
