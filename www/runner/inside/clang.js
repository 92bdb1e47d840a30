// The kit that compiles C and C++ to wasm.

import "./kit-files.js";
import { commands, Exit, runLLVM } from "@yowasp/clang";
import { LANGUAGES } from "../../common/languages.js";
import { FLAGS, HEADER, PRECOMPILED } from "./clang-flags.js";
import { MOST_MEMORY } from "./execution.js";
import { includesEverything, mayCompileWithGcc, renameClashes, withTypedMain } from "./gcc.js";
import { openKitFile, withKitFiles } from "./kit-files.js";
import { serve } from "./serve.js";

/** @import { Language } from "../../common/languages.js" */
/** @typedef {import("../protocol.js").Compiled<Uint8Array<ArrayBuffer>>} Compiled */

/** This stack holds a program's local arrays, which can be as large as a full-size board. */
const STACK_BYTES = 64 << 20;

const LINKER_FLAGS = [
  // With the stack first, overflowing it traps, and does not overwrite the globals.
  "-Wl,--stack-first",
  `-Wl,-z,stack-size=${STACK_BYTES}`,
  `-Wl,--max-memory=${MOST_MEMORY}`,
  "-Wl,--strip-all",
];

/** @type {Uint8Array} */
let precompiledHeader;

serve({ start: (files) => withKitFiles(files, loadClang), compile });

async function loadClang() {
  // With no arguments, it only fetches and compiles its own wasm.
  await runLLVM(undefined, {}, { fetchProgress() {} });
  precompiledHeader = new Uint8Array(await openKitFile(PRECOMPILED).arrayBuffer());
}

/**
 * Accepts what GCC would, where a change of the source can bring that about.
 * @param {{ source: string, language: Language }} given
 */
async function compile({ source, language }) {
  let tried = withTypedMain(source);
  // Clang stops after a few errors, so each attempt may reveal more clashes.
  while (true) {
    const compiled = await runClang(tried, language);
    if (compiled.program) return compiled;
    const renamed = renameClashes(tried, compiled.messages);
    if (renamed === tried) return compiled;
    tried = renamed;
  }
}

/**
 * @param {string} source
 * @param {Language} language
 * @returns {Promise<Compiled>}
 */
async function runClang(source, language) {
  const { file } = LANGUAGES[language];
  const isC = language === "c";
  const clang = isC ? commands.clang : commands["clang++"];
  const flags = isC ? FLAGS.c : cppFlags(source);
  const words = [...flags, file, ...LINKER_FLAGS, "-o", "program"];
  const files = { ...HEADER, [file]: source, [PRECOMPILED]: precompiledHeader };

  const decoder = new TextDecoder();
  let messages = "";
  /** @param {Uint8Array | null} bytes */
  function stderr(bytes) {
    if (bytes) messages += decoder.decode(bytes, { stream: true });
  }

  try {
    const made = await clang(words, files, { stderr, decodeASCII: false });
    const program = /** @type {Uint8Array<ArrayBuffer> | undefined} */ (made?.program);
    return { program, messages };
  } catch (error) {
    if (!(error instanceof Exit)) throw error;
    return { messages, isUnsupported: mayCompileWithGcc(messages, isC) };
  }
}

/** @param {string} source */
function cppFlags(source) {
  if (includesEverything(source)) return [...FLAGS.cpp, "-include-pch", PRECOMPILED];
  return FLAGS.cpp;
}
