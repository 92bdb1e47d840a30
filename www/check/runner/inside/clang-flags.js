// How C and C++ are compiled. The build precompiles the header with the same flags.

/**
 * With `-Xclang`, clang compiles these checks in and links no library for them. overruns.js supplies
 * the functions that they call.
 * @param {string} checks
 */
const checking = (checks) => [
  "-Xclang",
  `-fsanitize=${checks}`,
  "-Xclang",
  "-fsanitize-recover=array-bounds",
];

/** WASI has these parts of Linux only as libraries that imitate them. */
export const IMITATED = ["process-clocks", "mman", "signal", "getpid"];

const COMMON = [
  "-O2",
  "-DONLINE_JUDGE",
  ...IMITATED.map((name) => `-D_WASI_EMULATED_${name.toUpperCase().replace("-", "_")}`),
  "-fno-color-diagnostics",
  "-ferror-limit=5",
  "-Wuninitialized",
  "-Wno-error=parentheses",
];

/** Each `-Wno-` flag allows something that clang refuses and the judges' GCC accepts. */
export const FLAGS = {
  c: [
    "-std=gnu11",
    ...COMMON,
    ...checking("array-bounds"),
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
    // The runtime's C++ library was built without exceptions.
    "-fno-exceptions",
    ...checking("array-bounds,return"),
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE",
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION",
    "-isystem",
    "headers",
    // The headers are written anew for each compile, so their times never match the precompiled one's.
    "-Xclang",
    "-fno-pch-timestamp",
    "-Wno-c++11-narrowing",
    "-Wno-register",
    "-Wno-vla",
  ],
};

// These two files of the runtime are made by xtask/clang-files.js.
export const HEADERS = "headers.json";
export const PRECOMPILED = "stdc++.pch";
