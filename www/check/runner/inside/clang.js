// The runtime that compiles C and C++ to wasm.

import "./runtime-files.js";
import { commands, Exit, runLLVM } from "@yowasp/clang";
import { SUPPORT } from "../../languages.js";
import { FLAGS, HEADERS, IMITATED, PRECOMPILED } from "./clang-flags.js";
import { MOST_MEMORY } from "./execution.js";
import { IMPORTS } from "./overruns.js";
import { openRuntimeFile, withRuntimeFiles } from "./runtime-files.js";
import { serve } from "./serve.js";
import { FLAGS_TO_CALL_JAVASCRIPT, MUST_CALL_JAVASCRIPT, STOPPING_HEADER } from "./stopping.js";

/** @typedef {import("../protocol.js").Compiled<Uint8Array<ArrayBuffer>>} Compiled */

/** This stack holds a program's local arrays, which can be as large as a full-size board. */
const STACK_BYTES = 64 << 20;

const LINKER_FLAGS = [
  // With the stack first, overflowing it traps, and does not overwrite the globals.
  "-Wl,--stack-first",
  `-Wl,-z,stack-size=${STACK_BYTES}`,
  `-Wl,--max-memory=${MOST_MEMORY}`,
  "-Wl,--strip-all",
  "-Wl,--allow-undefined-file=imports",
  ...IMITATED.map((name) => `-lwasi-emulated-${name}`),
];

/** The versions that clang names in its errors are left out of the bundle, so it must name them all. */
const BUNDLE_FLAGS = ["-w", "-ferror-limit=0", "-fno-caret-diagnostics", "-fno-spell-checking"];

/** @type {Uint8Array} */
let precompiledHeader;
/** @type {import("@yowasp/clang").Tree} */
let headers;

serve({ start: (files) => withRuntimeFiles(files, loadClang), compile });

async function loadClang() {
  // With no arguments, it only fetches and compiles its own wasm.
  await runLLVM(undefined, {}, { fetchProgress() {} });
  precompiledHeader = new Uint8Array(await openRuntimeFile(PRECOMPILED).arrayBuffer());
  headers = await openRuntimeFile(HEADERS).json();
}

/**
 * @param {import("../protocol.js").CompileTask} given
 * @returns {Promise<Compiled>}
 */
async function compile({ source, language, hasEveryHeader, isBundle }) {
  const { file } = SUPPORT[language];
  const isC = language === "c";
  const clang = isC ? commands.clang : commands["clang++"];
  const flags = isC ? [...FLAGS.c] : [...FLAGS.cpp];
  if (!isC && hasEveryHeader) flags.push("-include-pch", PRECOMPILED);
  if (MUST_CALL_JAVASCRIPT) flags.push(...FLAGS_TO_CALL_JAVASCRIPT);
  if (isBundle) flags.push(...BUNDLE_FLAGS);
  const words = [...flags, file, ...LINKER_FLAGS, "-o", "program"];
  const imports = IMPORTS.join("\n");
  const files = {
    ...headers,
    [file]: source,
    [PRECOMPILED]: precompiledHeader,
    imports,
    "stopping.h": STOPPING_HEADER,
  };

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
    return { messages };
  }
}
