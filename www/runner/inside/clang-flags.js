// How C and C++ are compiled. The build precompiles the header with the same flags.

const COMMON = ["-O2", "-DONLINE_JUDGE", "-fno-color-diagnostics", "-ferror-limit=5"];
/** @param {string} warnings Errors for clang, but not for GCC, which the judges use. */
const allowing = (warnings) => warnings.split(" ").map((name) => `-Wno-${name}`);

export const FLAGS = {
  c: [
    ...["-std=gnu11", ...COMMON],
    ...allowing("implicit-function-declaration implicit-int int-conversion return-mismatch"),
    ...allowing("incompatible-pointer-types incompatible-function-pointer-types"),
  ],
  cpp: [
    ...["-std=gnu++17", ...COMMON, "-fno-exceptions", "-I."],
    ...["-Xclang", "-fno-pch-timestamp", ...allowing("c++11-narrowing register vla")],
  ],
};

const INCLUDED = `algorithm array bitset cassert cctype cfloat chrono cinttypes climits cmath complex
  cstdarg cstdint cstdio cstdlib cstring ctime deque forward_list fstream functional iomanip iostream
  iterator limits list map memory numeric optional queue random set sstream stack string tuple
  unordered_map unordered_set utility variant vector`;
const includes = INCLUDED.split(/\s+/).map((name) => `#include <${name}>\n`);

/** GCC has this header, and clang's library does not. */
export const HEADER = { bits: { "stdc++.h": `#pragma once\n${includes.join("")}` } };
export const PRECOMPILED = "stdc++.pch";
