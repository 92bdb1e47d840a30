// Where the kit's clang differs from the GCC of a judge, and what can be done about it.

/** These errors are about something that GCC on Linux has, and this compiler lacks. */
const ERRORS_ONLY_HERE = [
  /exceptions disabled/,
  /variable-sized object may not be init/,
  /'(bits|ext|tr1|sys)\/.*not found/,
  /wasm lacks|WASI lacks/,
  /'(__gnu_\w+|__gcd|__lg|thread|\w+_unlocked)'/,
  /initial memory too|maximum memory too/,
];

/** GCC's <iostream> declares these too, so a global with one of these names clashes on a judge. */
const DECLARED_BY_GCC = new Set(
  "begin data empty end left max min move next prev rank right size swap".split(" "),
);

/** It matches `main(` at the start of a line, when no type stands on the line before. */
const UNTYPED_MAIN = /(?<=^|[;}>]\s*\n)main\s*\(/;

/** @param {string} source */
export function includesEverything(source) {
  return /^\s*#\s*include\s*[<"]bits\/stdc\+\+\.h/m.test(source);
}

/**
 * GCC lets `main` go without its type, and clang does not.
 * @param {string} source
 */
export function withTypedMain(source) {
  return source.replace(UNTYPED_MAIN, "int $&");
}

/**
 * @param {string} messages What clang said when it refused a program.
 * @param {boolean} isC
 */
export function mayCompileWithGcc(messages, isC) {
  // GCC allows a function inside another in C, but not in C++.
  if (isC && messages.includes("function definition is not allowed")) return true;
  const errors = messages.match(/.*error: .*/g) ?? [];
  for (const error of errors) {
    if (ERRORS_ONLY_HERE.some((pattern) => pattern.test(error))) return true;
  }
  return false;
}

/**
 * Clang's headers declare more than GCC's, so a global such as `count` can clash with `std::count`
 * here and not on a judge. Such a name gets an underscore. One that clashes there too is left alone.
 * @param {string} source
 * @param {string} messages What clang said when it refused the source.
 */
export function renameClashes(source, messages) {
  if (includesEverything(source)) return source;
  const includesAlgorithms = /#\s*include\s*<algorithm>/.test(source);
  let renamed = source;
  for (const [, name] of messages.matchAll(/reference to '(\w+)' is ambiguous/g)) {
    if (DECLARED_BY_GCC.has(name)) continue;
    const isAlgorithm = messages.includes(`/__algorithm/${name}.h`);
    if (isAlgorithm && includesAlgorithms) continue;
    renamed = renamed.replace(ownUsesOf(name), `${name}_`);
  }
  return renamed;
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
