// Compiles C and C++ to wasm, and accepts what GCC would where it can.

import "./serve.js";
import { commands, Exit, runLLVM } from "@yowasp/clang";
import { FLAGS, HEADER, PRECOMPILED } from "./clang-flags.js";
import { open, serve } from "./serve.js";
import { MOST_MEMORY } from "./session.js";

/** With the stack first, overflowing it traps, and does not overwrite the globals. */
const LINKING = `-Wl,--stack-first,-z,stack-size=${64 << 20},--max-memory=${MOST_MEMORY},--strip-all`;
const EVERYTHING = /^\s*#\s*include\s*[<"]bits\/stdc\+\+\.h/m;
/** Complaints about what GCC on Linux has, and this compiler lacks. */
const ONLY_HERE =
  /exceptions disabled|variable-sized object may not be init|'(bits|ext|tr1|sys)\/.*not found|wasm lacks|WASI lacks|'(__gnu_\w+|__gcd|__lg|thread|\w+_unlocked)'|initial memory too|maximum memory too/;

/** GCC's <iostream> declares these too. */
const CLASH_EVERYWHERE =
  "begin data empty end left max min move next prev rank right size swap".split(" ");

/** @type {Uint8Array} */
let precompiled;

/** @type {(source: string, language: "c" | "cpp") => Promise<import("../runner.js").Compiled>} */
async function compile(source, language) {
  const file = `main.${language}`;
  const withHeader = language === "cpp" && EVERYTHING.test(source);
  const command = [...FLAGS[language], ...(withHeader ? ["-include-pch", PRECOMPILED] : [])];
  const files = { ...HEADER, [file]: source, [PRECOMPILED]: precompiled };
  const decoder = new TextDecoder();
  let messages = "";
  /** @param {Uint8Array | null} bytes */
  const stderr = (bytes) => {
    if (bytes) messages += decoder.decode(bytes, { stream: true });
  };
  try {
    const words = [...command, file, LINKING, "-o", "program"];
    const made = await commands[language === "c" ? "clang" : "clang++"](words, files, {
      stderr,
      decodeASCII: false,
    });
    return { program: made?.program, messages };
  } catch (error) {
    if (!(error instanceof Exit)) throw error;
    const errors = messages.match(/.*error: .*/g) ?? [];
    const isNested = language === "c" && messages.includes("function definition is not allowed");
    return { messages, isUnsupported: isNested || errors.some((line) => ONLY_HERE.test(line)) };
  }
}

/**
 * This library's headers declare more than GCC's, so a global such as `count` clashes with `std::count`
 * only here. With <algorithm> or everything included, it clashes on a judge too.
 * @type {(source: string, messages: string) => string}
 */
function withoutClashes(source, messages) {
  if (EVERYTHING.test(source)) return source;
  const hasAlgorithms = /#\s*include\s*<algorithm>/.test(source);
  const clashes = [...messages.matchAll(/reference to '(\w+)' is ambiguous/g)];
  let mended = source;
  for (const [, name] of clashes) {
    const isAlgorithm = messages.includes(`/__algorithm/${name}.h`);
    if (CLASH_EVERYWHERE.includes(name) || (isAlgorithm && hasAlgorithms)) continue;
    const own = `(?<!std::|include\\s*<)(?!(?<=\\.|->)${name}\\s*\\()\\b${name}\\b`;
    mended = mended.replace(new RegExp(own, "g"), `${name}_`);
  }
  return mended;
}

serve({
  async start() {
    await runLLVM(undefined, {}, { fetchProgress() {} });
    precompiled = new Uint8Array(await open(PRECOMPILED).arrayBuffer());
  },
  /** @param {{ source: string, language: "c" | "cpp" }} given */
  async compile({ source, language }) {
    // GCC lets `main` go without its type.
    let tried = source.replace(/(?<=^|[;}>]\s*\n)main\s*\(/, "int $&");
    for (;;) {
      const compiled = await compile(tried, language);
      const mended = compiled.program ? tried : withoutClashes(tried, compiled.messages);
      if (mended === tried) return compiled;
      tried = mended;
    }
  },
});
