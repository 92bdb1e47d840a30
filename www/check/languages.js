// How the checker recognises and runs each language.

/** @import { Language } from "#wasm" */
/** @typedef {"python" | "javascript" | "clang" | "wasi"} Runtime An entry of `runner/inside/`. */
/** @typedef {"python" | "cpp" | "javascript" | "java"} Grammar How the editor colours a text. */

/**
 * @typedef {object} Support
 * @property {string} file What the program is called in errors, and in the command that the page offers.
 * @property {(source: string) => boolean} recognises
 * @property {number} certainty When several languages recognise a text, the most certain one wins.
 * @property {Grammar} grammar
 * @property {{ compiler: Runtime, machine: Runtime } | null} runtimes Null if only the command can run it.
 * @property {number} megabytes About what its runtime weighs. A host that compresses sends a quarter less.
 * @property {string} runsOn What runs it on the page. JavaScript's is the browser's own, and is empty.
 * @property {boolean} isTraced Whether Watch can follow it line by line.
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

/** @type {Record<Language, Support>} */
export const SUPPORT = {
  python: {
    file: "main.py",
    recognises: (source) => PYTHON.test(source),
    certainty: 1,
    grammar: "python",
    runtimes: { compiler: "python", machine: "python" },
    megabytes: 9,
    runsOn: "CPython 3.14",
    isTraced: true,
  },
  cpp: {
    file: "main.cpp",
    recognises: (source) => C_FAMILY.test(source) && needsCpp(source),
    certainty: 4,
    grammar: "cpp",
    // It runs apart from its compiler, so that a time-out does not cost a new compiler.
    runtimes: { compiler: "clang", machine: "wasi" },
    megabytes: 50,
    runsOn: "clang 22",
    isTraced: false,
  },
  c: {
    file: "main.c",
    recognises: (source) => C_FAMILY.test(source) && !needsCpp(source),
    certainty: 4,
    grammar: "cpp",
    runtimes: { compiler: "clang", machine: "wasi" },
    megabytes: 50,
    runsOn: "clang 22",
    isTraced: false,
  },
  javascript: {
    file: "main.js",
    recognises: (source) => JAVASCRIPT.test(source),
    certainty: 2,
    grammar: "javascript",
    runtimes: { compiler: "javascript", machine: "javascript" },
    megabytes: 0,
    runsOn: "",
    isTraced: true,
  },
  java: {
    file: "Main.java",
    recognises: (source) => JAVA.test(source),
    certainty: 3,
    grammar: "java",
    runtimes: null,
    megabytes: 0,
    runsOn: "",
    isTraced: false,
  },
};
