// How C and C++ are compiled. The build precompiles the header with the same flags.

const COMMON = ["-O2", "-DONLINE_JUDGE", "-fno-color-diagnostics", "-ferror-limit=5"];

/** Each `-Wno-` flag allows something that clang refuses and the judges' GCC accepts. */
export const FLAGS = {
  c: [
    "-std=gnu11",
    ...COMMON,
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-int-conversion",
    "-Wno-return-mismatch",
    "-Wno-incompatible-pointer-types",
    "-Wno-incompatible-function-pointer-types",
  ],
  cpp: [
    "-std=gnu++17",
    ...COMMON,
    // The kit's C++ library was built without exceptions.
    "-fno-exceptions",
    // HEADER lies beside the source.
    "-I.",
    // HEADER is written anew for each compile, so its time never matches the precompiled one's.
    "-Xclang",
    "-fno-pch-timestamp",
    "-Wno-c++11-narrowing",
    "-Wno-register",
    "-Wno-vla",
  ],
};

const STANDARD_HEADERS =
  `algorithm array bitset cassert cctype cfloat chrono cinttypes climits cmath
  complex cstdarg cstdint cstdio cstdlib cstring ctime deque forward_list fstream functional iomanip
  iostream iterator limits list map memory numeric optional queue random set sstream stack string
  tuple unordered_map unordered_set utility variant vector`.split(/\s+/);
const INCLUDES = STANDARD_HEADERS.map((name) => `#include <${name}>\n`).join("");

/** GCC has `bits/stdc++.h`, and clang's library does not. This is a tree of files that adds it. */
export const HEADER = { bits: { "stdc++.h": `#pragma once\n${INCLUDES}` } };

/** The name of the kit's file that holds HEADER, precompiled. */
export const PRECOMPILED = "stdc++.pch";
