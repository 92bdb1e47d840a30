// The languages that programs come in. All that the page knows of a language is in its record.

/** @typedef {"python" | "cpp" | "c" | "javascript" | "java"} Language */
/** @typedef {"python" | "javascript" | "clang" | "wasi"} Kit An entry of `runner/inside/`. */
/** @typedef {"python" | "cpp" | "javascript" | "java"} Grammar How the editor colours a text. */

/**
 * @typedef {object} LanguageRecord
 * @property {string} name
 * @property {string} file What the program is called in errors, and in the command that the page offers.
 * @property {string[]} extensions
 * @property {(source: string) => boolean} recognises
 * @property {number} certainty When several languages recognise a text, the most certain one wins.
 * @property {Grammar} grammar
 * @property {{ compiler: Kit, machine: Kit } | null} kits Null if only the command can run it.
 * @property {number} megabytes About what its kit weighs. A host that compresses sends a quarter less.
 * @property {string} runtime What runs it on the page. JavaScript's is the browser's own, and is empty.
 * @property {boolean} isTraced Whether Watch can follow it line by line.
 * @property {string} [printsGrid] If it cannot, these lines give it a frame to show.
 * @property {Language} listedAs The language of the listings that Explain shows to its users.
 * @property {(errors: string) => number | undefined} lineIn The innermost line of the user's file that its errors name.
 */

const C_FAMILY = /^ *# *include *[<"]|^int main *\(/m;
/** Many write C's headers and functions, but in a way that only C++ allows. */
const BEYOND_C =
  /include *<(\w+|bits.*)>|::|\b(using namespace|class|template|new|auto|nullptr)\b|^const int|^struct \w+|[(,] *\w+ *& *\w+[,)]/m;
const JAVA = /\bstatic +void +main\b|^ *import +java\./m;
const JAVASCRIPT = /\brequire *\(|\bconsole\.log\b|\bprocess\.std|^import .* from ["']/m;
const PYTHON = /\b(input|print) *\(|\bsys\.stdin\b|^ *(def \w+ *\(|import \w|while .*: *$)/m;

/** @param {string} source */
function needsCpp(source) {
  const usesBuiltInBool = /\bbool\b/.test(source) && !source.includes("stdbool");
  return BEYOND_C.test(source) || usesBuiltInBool;
}

/** @param {RegExpExecArray | null | undefined} match Its first group holds the number. */
const lineNumber = (match) => Number(match?.[1]) || undefined;

/** @param {string} errors */
function lineInC(errors) {
  const compileError = /main\.c(?:pp)?:(\d+):\d+: (?:fatal )?error/.exec(errors);
  const failedAssertion = /Assertion failed.*: (\d+)\)/.exec(errors);
  const missingReturn = /main\.cpp:(\d+): no return/.exec(errors);
  return lineNumber(compileError ?? failedAssertion ?? missingReturn);
}

/**
 * In the order of the menus.
 * @type {Record<Language, LanguageRecord>}
 */
export const LANGUAGES = {
  python: {
    name: "Python",
    file: "main.py",
    extensions: ["py"],
    recognises: (source) => PYTHON.test(source),
    certainty: 1,
    grammar: "python",
    kits: { compiler: "python", machine: "python" },
    megabytes: 9,
    runtime: "CPython 3.14",
    isTraced: true,
    listedAs: "python",
    // Python lists the innermost call last.
    lineIn: (errors) => lineNumber([...errors.matchAll(/main\.py", line (\d+)/g)].at(-1)),
  },
  cpp: {
    name: "C++",
    file: "main.cpp",
    extensions: ["cpp", "cc", "cxx"],
    recognises: (source) => C_FAMILY.test(source) && needsCpp(source),
    certainty: 4,
    grammar: "cpp",
    // It runs apart from its compiler, so that a time-out does not cost a new compiler.
    kits: { compiler: "clang", machine: "wasi" },
    megabytes: 50,
    runtime: "clang 22",
    isTraced: false,
    printsGrid: gridLines('std::cout << grid[r][c] << " ";', 'std::cout << "\\n";'),
    listedAs: "cpp",
    lineIn: lineInC,
  },
  c: {
    name: "C",
    file: "main.c",
    extensions: ["c"],
    recognises: (source) => C_FAMILY.test(source) && !needsCpp(source),
    certainty: 4,
    grammar: "cpp",
    kits: { compiler: "clang", machine: "wasi" },
    megabytes: 50,
    runtime: "clang 22",
    isTraced: false,
    printsGrid: gridLines('printf("%d ", grid[r][c]);', 'printf("\\n");'),
    listedAs: "cpp",
    lineIn: lineInC,
  },
  javascript: {
    name: "JavaScript",
    file: "main.js",
    extensions: ["js", "mjs", "cjs"],
    recognises: (source) => JAVASCRIPT.test(source),
    certainty: 2,
    grammar: "javascript",
    kits: { compiler: "javascript", machine: "javascript" },
    megabytes: 0,
    runtime: "",
    isTraced: true,
    listedAs: "javascript",
    lineIn: (errors) => lineNumber(/main\.js:(\d+)/.exec(errors)),
  },
  java: {
    name: "Java",
    file: "Main.java",
    extensions: ["java"],
    recognises: (source) => JAVA.test(source),
    certainty: 3,
    grammar: "java",
    kits: null,
    megabytes: 0,
    runtime: "",
    isTraced: false,
    printsGrid: gridLines('System.out.print(grid[r][c] + " ");', "System.out.println();"),
    listedAs: "java",
    // The library's own frames name a module, as in "java.base/".
    lineIn: (errors) => lineNumber(/at [^/\n]+\.java:(\d+)/.exec(errors)),
  },
};

export const ALL_LANGUAGES = /** @type {Language[]} */ (Object.keys(LANGUAGES));

/**
 * @param {unknown} name
 * @returns {name is Language}
 */
export const isLanguage = (name) => typeof name === "string" && Object.hasOwn(LANGUAGES, name);

/**
 * @param {string} printCell
 * @param {string} endRow
 */
function gridLines(printCell, endRow) {
  return [
    "for (int r = 0; r < rows; r++) {",
    `  for (int c = 0; c < cols; c++) ${printCell}`,
    `  ${endRow}`,
    "}",
  ].join("\n");
}
