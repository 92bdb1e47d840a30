// The headers that the C++ runtime puts in front of its library's own. Some are that library's text with
// a patch, and the build fails if one no longer fits.

import { readFileSync } from "node:fs";

/** The command gives the same header to a clang that stands in for GCC. */
const EVERYTHING = readFileSync(
  new URL("../src/check/command/tools/stdc++.h", import.meta.url),
  "utf8",
);

/**
 * The library's own checks report to overruns.js, and the program goes on, as it would on a judge. An index
 * becomes an `__index`, whose default argument is worked out where it is used, and so knows the line.
 */
const CHECKS = `#pragma once
#pragma GCC system_header
#include <__config>
#include <__verbose_abort>
extern "C" void __rollboard_failed_check(const char *message, int line);
#define _LIBCPP_ASSERTION_HANDLER(message) __rollboard_failed_check(message, 0)
struct __index {
  __SIZE_TYPE__ value;
  int line;
  template <class T, class = decltype(static_cast<__SIZE_TYPE__>(*static_cast<T *>(nullptr)))>
  constexpr __index(T given, int line = __builtin_LINE(), const char *file = __builtin_FILE())
      : value(static_cast<__SIZE_TYPE__>(given)), line(file[0] == 'm' ? line : 0) {}
};
`;

const CHECKED_INDEXING =
  /operator\[\]\(size_type __n\)([^{;]*)\{\s*_LIBCPP_ASSERT_VALID_ELEMENT_ACCESS\(__n < ([^,]+), ("[^"]*")\);/g;
const INDEXING_WITH_LINE =
  "operator[](__index __at)$1{ size_type __n = __at.value; if (__n >= $2) __rollboard_failed_check($3, __at.line);";

/** GCC's `sort` takes an `operator<` that is not const. */
const CONST_COMPARISON = "operator()(const _Tp& __lhs, const _Up& __rhs)";
const ANY_COMPARISON = "operator()(_Tp&& __lhs, _Up&& __rhs)";

/**
 * Gives a tree of files, to lie beside the source.
 * @param {(name: string) => string} read Gives one of the library's own headers.
 */
export function libraryHeaders(read) {
  /** @type {(name: string, from: string | RegExp, to: string) => string} */
  function patched(name, from, to) {
    const text = read(name);
    const changed = text.replace(from, to);
    if (changed === text) throw new Error(`The patch of <${name}> no longer fits.`);
    return changed;
  }
  /** @param {string} name */
  const withLines = (name) => patched(name, CHECKED_INDEXING, INDEXING_WITH_LINE);
  const headers = {
    bits: { "stdc++.h": EVERYTHING },
    __assertion_handler: CHECKS,
    __algorithm: { "comp.h": patched("__algorithm/comp.h", CONST_COMPARISON, ANY_COMPARISON) },
    __vector: {
      "vector.h": withLines("__vector/vector.h"),
      "vector_bool.h": withLines("__vector/vector_bool.h"),
    },
    array: withLines("array"),
  };
  return { headers };
}
