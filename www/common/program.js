// The languages that programs come in, and telling a program from a board.

/** Real solutions take about 2,000 characters. */
export const LONGEST_PROGRAM = 100_000;

export const LANGUAGES = {
  python: { name: "Python", file: "main.py" },
  cpp: { name: "C++", file: "main.cpp" },
  c: { name: "C", file: "main.c" },
  javascript: { name: "JavaScript", file: "main.js" },
  java: { name: "Java", file: "Main.java" },
};

/** @typedef {keyof typeof LANGUAGES} Language */
/** @typedef {{ language: Language, text: string, watch?: any }} Program `watch` is where a link's sender was. */

/** @type {Record<string, Language | undefined>} */
const EXTENSIONS = {
  ...{ py: "python", js: "javascript", mjs: "javascript", cjs: "javascript", java: "java" },
  ...{ c: "c", cpp: "cpp", cc: "cpp", cxx: "cpp" },
};

/** @type {[Language, RegExp][]} The least mistakable first. */
const SIGNS = [
  ["c", /^ *# *include *[<"]|^int main *\(/m],
  ["java", /\bstatic +void +main\b|^ *import +java\./m],
  ["javascript", /\brequire *\(|\bconsole\.log\b|\bprocess\.std|^import .* from ["']/m],
  ["python", /\b(input|print) *\(|\bsys\.stdin\b|^ *(def \w+ *\(|import \w|while .*: *$)/m],
];
/** Many write C's headers and functions, but in a way that only C++ allows. */
const BEYOND_C =
  /include *<(\w+|bits.*)>|::|\b(using namespace|class|template|new|auto|nullptr)\b|^const int|^struct \w+|[(,] *\w+ *& *\w+[,)]/m;
const JAVA_TRACE = /\b(?:java\.\w+\.)(\w+(?:Error|Exception))\b.*\n\s*at /;

/** @param {string} text */
const startOf = (text) => text.slice(0, LONGEST_PROGRAM).replace(/[\t\u00a0]/g, " ");

/** @param {unknown} name @returns {name is Language} */
export const isLanguage = (name) => typeof name === "string" && Object.hasOwn(LANGUAGES, name);

/** @param {string} name */
export const languageOfFile = (name) =>
  new Map(Object.entries(EXTENSIONS)).get(/\.(\w+)$/.exec(name.toLowerCase())?.[1] ?? "");

/** @type {(text: string) => Language | undefined} */
export function languageOf(text) {
  const source = startOf(text);
  // Python quotes the program in what it says of a crash.
  if (/^Traceback \(most/m.test(source)) return undefined;
  const [language] = SIGNS.find(([, sign]) => sign.test(source)) ?? [];
  if (language !== "c") return language;
  const hasOwnBool = /\bbool\b/.test(source) && !source.includes("stdbool");
  return BEYOND_C.test(source) || hasOwnBool ? "cpp" : "c";
}

/** @param {string} text @returns {string | undefined} The exception's name. */
export const javaExceptionIn = (text) => JAVA_TRACE.exec(startOf(text).replaceAll("\r", ""))?.[1];
