// Where the kit's clang refuses what a judge's GCC accepts: a change of the source that mends it, or
// else the doubt that leaves no verdict. No change moves a line.

import { codeOf, includes, includesEverything, lineAt } from "./c-text.js";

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
  /'(valarray|regex|smatch|string_view|any|atomic|ratio)'/,
  /initial memory too|maximum memory too/,
  /static assertion failed/,
];

/** No judge on Linux has these headers either. Any other that is missing may be GCC's or glibc's. */
const WINDOWS_HEADER = /'(stdafx|pch|conio|windows|tchar|intrin|io)\.h' file not found/i;

/** A program that compiles with one of these may be refused on a judge, or run otherwise. */
const WARNINGS_ONLY_HERE = [
  /function signature mismatch/,
  /variable length array folded to constant array/,
  /conversion from '[\w ]+' to '(const )?(unsigned )?long'.* (changes value|is undefined)/,
  /conversion of out of range value from '[\w ]+' to '(const )?(unsigned )?long'/,
];

/** GCC's <iostream> declares these too, so a global with one of these names clashes on a judge. */
const DECLARED_BY_IOSTREAM = new Set(
  "begin data div empty end left max min move next prev rank right size swap time".split(" "),
);

const CLASH =
  /^main\.c(?:pp)?:(\d+):\d+: error: (?:reference to '(\w+)' is ambiguous|redefinition of '(\w+)' as different kind)/;

/**
 * GCC lets `main` go without its type, and in C lets it be void. Wasm needs the usual one.
 * @param {string} source
 * @param {boolean} isC
 * @returns {Adapted}
 */
export function withUsualMain(source, isC) {
  const code = codeOf(source);
  const main = /\bmain\s*\(/.exec(code);
  if (!main) return { source, warnings: [] };
  const before = code.slice(0, main.index).trimEnd();
  const lastLine = before.slice(before.lastIndexOf("\n") + 1).trimStart();
  // `int` would be expanded by the common `#define int long long`.
  if (lastLine === "" || lastLine.startsWith("#") || /[;}]$/.test(lastLine)) {
    return {
      source: `${source.slice(0, main.index)}signed ${source.slice(main.index)}`,
      warnings: [],
    };
  }
  if (!isC || !/\bvoid$/.test(lastLine)) return { source, warnings: [] };
  const typed = `${source.slice(0, before.length - "void".length)}signed${source.slice(before.length)}`;
  return { source: typed, warnings: [{ kind: "voidMain", line: lineAt(source, main.index) }] };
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
      adapted.source = withFirstStatement(adapted.source, declaration);
    }
  }
  return adapted;
}

/**
 * Puts a statement at the start of the first line that is no directive.
 * @param {string} source
 * @param {string} statement
 */
function withFirstStatement(source, statement) {
  const at = Math.max(0, codeOf(source).search(/^[A-Za-z_]/m));
  return source.slice(0, at) + statement + source.slice(at);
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
    const line = lineAt(source, codeOf(source).search(ownUsesOf(name)));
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
  // A container, such as `map`, is named after its header.
  if (includes(source, name)) return true;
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
