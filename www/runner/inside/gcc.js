// Where the kit's clang refuses what a judge's GCC accepts: a change of the source that mends it, or
// else the doubt that leaves no verdict. No change moves a line.

/** @import { Warning } from "#wasm" */
/** @typedef {{ source: string, warnings: Warning[] }} Adapted */

/** These errors are about something that GCC on Linux has, and this compiler lacks. */
const ERRORS_ONLY_HERE = [
  /exceptions disabled/,
  /variable-sized object may not be init/,
  /wasm lacks|WASI lacks|unknown target|invalid .* in asm|invalid (input|output) constraint/,
  /'(__\w+|thread|mutex|\w+_unlocked|\w*(rlimit|rusage|RLIMIT_\w+)|fork|alarm|popen)'/,
  /no (member|template|type) named '\w+' in (namespace 'std'|the global namespace)/,
  /no member named '_[A-Z]\w*'/,
  /initial memory too|maximum memory too/,
  /static assertion failed/,
];

/** No judge on Linux has these headers either. Any other that is missing may be GCC's or glibc's. */
const WINDOWS_HEADER = /'(stdafx|pch|conio|windows|tchar|intrin|io)\.h' file not found/i;

/** These make a program that compiles behave otherwise than on a judge. */
const WARNINGS_ONLY_HERE = [
  /function signature mismatch/,
  /conversion from '[\w ]+' to '(const )?(unsigned )?long'.* (changes value|is undefined)/,
  /conversion of out of range value from '[\w ]+' to '(const )?(unsigned )?long'/,
];

/** GCC's <iostream> declares these too, so a global with one of these names clashes on a judge. */
const DECLARED_BY_IOSTREAM = new Set(
  "begin data div empty end left max min move next prev rank right size swap time".split(" "),
);

/** It matches `main(` at the start of a line, when no type stands on the line before. */
const UNTYPED_MAIN = /(?<=^|(?:[;}>]|#.*)\s*\n)main\s*\(/;
const VOID_MAIN = /\bvoid(?=\s+main\s*\()/;
const CLASH =
  /^main\.c(?:pp)?:(\d+):\d+: error: (?:reference to '(\w+)' is ambiguous|redefinition of '(\w+)' as different kind)/;

/** @type {(source: string, header: string) => boolean} */
export function includes(source, header) {
  return (
    source
      .match(/^\s*#\s*include\s*[<"].*[>"]/gm)
      ?.some((line) => line.includes(`<${header}>`) || line.includes(`"${header}"`)) ?? false
  );
}

/** @param {string} source */
export const includesEverything = (source) => includes(source, "bits/stdc++.h");

/** @type {(source: string, offset: number) => number} */
export const lineAt = (source, offset) => source.slice(0, offset).split("\n").length;

/**
 * GCC lets `main` go without its type, and in C lets it be void. Wasm needs the usual one.
 * @param {string} source
 * @param {boolean} isC
 * @returns {Adapted}
 */
export function withUsualMain(source, isC) {
  // `int` would be expanded by the common `#define int long long`.
  const typed = source.replace(UNTYPED_MAIN, "signed $&");
  const voidMain = isC ? VOID_MAIN.exec(typed) : null;
  if (!voidMain) return { source: typed, warnings: [] };
  const line = lineAt(typed, voidMain.index);
  return { source: typed.replace(VOID_MAIN, "signed"), warnings: [{ kind: "voidMain", line }] };
}

/**
 * Gives the source unchanged if nothing in the messages can be mended.
 * @param {string} source
 * @param {string} messages What clang said when it refused the source.
 * @returns {Adapted}
 */
export function adaptedTo(source, messages) {
  const adapted = renameClashes(source, messages);
  // In C, GCC only warns of a void function that is called before it is declared.
  for (const [, name] of messages.matchAll(/error: conflicting types for '(\w+)'/g)) {
    const isVoid = new RegExp(`^void\\s+${name}\\s*\\(`, "m").test(source);
    const declaration = `void ${name}();`;
    const isDeclaredLate = messages.includes("previous implicit declaration");
    if (isVoid && isDeclaredLate && !adapted.source.includes(declaration)) {
      adapted.source = `${declaration}\n#line 1\n${adapted.source}`;
    }
  }
  return adapted;
}

/**
 * Clang's headers declare more than GCC's, so a global such as `count` or `y1` can clash here and not
 * on a judge. Such a name gets an underscore. One that surely clashes there too is left alone.
 * @param {string} source
 * @param {string} messages
 * @returns {Adapted}
 */
function renameClashes(source, messages) {
  /** @type {Adapted} */
  const adapted = { source, warnings: [] };
  if (includesEverything(source)) return adapted;
  for (const error of errorsWithNotes(messages)) {
    const [, , ambiguous, redefined] = CLASH.exec(error) ?? [];
    const name = ambiguous ?? redefined;
    if (!name || adapted.warnings.some(({ subject }) => subject === name)) continue;
    const [, header] = /^(?!main\.)(\S+):\d+:\d+: note/m.exec(error) ?? [];
    if (!header || clashesOnJudge(name, header, source)) continue;
    const line = lineAt(source, source.search(ownUsesOf(name)));
    adapted.source = adapted.source.replace(ownUsesOf(name), `${name}_`);
    adapted.warnings.push({ kind: "nameClash", line, subject: name });
  }
  return adapted;
}

/** @param {string} messages */
const errorsWithNotes = (messages) => messages.split(/^(?=\S+ (?:fatal )?error: )/m);

/**
 * @param {string} name
 * @param {string} header Where clang's library declares it.
 * @param {string} source
 */
function clashesOnJudge(name, header, source) {
  if (DECLARED_BY_IOSTREAM.has(name)) return includes(source, "iostream");
  if (header.includes("/__algorithm/")) return includes(source, "algorithm");
  const [, library] = /\/(\w+?)s?\.h$/.exec(header) ?? [];
  return includes(source, `${library}.h`) || includes(source, `c${library}`);
}

/**
 * For `count`, it matches every use but `std::count`, `#include <count>` and `set.count(`.
 * @param {string} name
 */
function ownUsesOf(name) {
  const notTheLibrarys = String.raw`(?<!std::|include\s*<)`;
  const notAMethodCall = String.raw`(?!(?<=\.|->)${name}\s*\()`;
  return new RegExp(String.raw`${notTheLibrarys}${notAMethodCall}\b${name}\b`, "g");
}

/**
 * Only an error in the program's own text is its fault, and not every one of those.
 * @param {string} messages What clang said when it refused a program.
 * @param {boolean} isC
 */
export function mayCompileWithGcc(messages, isC) {
  // GCC allows a function inside another in C, but not in C++.
  if (isC && messages.includes("function definition is not allowed")) return true;
  // Later errors may only follow from the first.
  const [error] = messages.match(/.*error: .*/) ?? [""];
  if (!error.startsWith("main.")) return true;
  if (error.includes("file not found")) return !WINDOWS_HEADER.test(error);
  return ERRORS_ONLY_HERE.some((pattern) => pattern.test(error));
}

/** @param {string} messages What clang said when it accepted a program. */
export const mayRunOtherwise = (messages) =>
  WARNINGS_ONLY_HERE.some((pattern) => pattern.test(messages));
