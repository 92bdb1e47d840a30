// The kit that compiles C and C++ to wasm.

import "./kit-files.js";
import { commands, Exit, runLLVM } from "@yowasp/clang";
import { LANGUAGES } from "../../common/languages.js";
import { includesEverything } from "./c-text.js";
import { FLAGS, HEADERS, IMITATED, PRECOMPILED } from "./clang-flags.js";
import { MOST_MEMORY } from "./execution.js";
import { adaptedTo, mayCompileWithGcc, mayRunOtherwise, withUsualMain } from "./gcc.js";
import { refusalsByGcc } from "./gcc-refusals.js";
import { openKitFile, withKitFiles } from "./kit-files.js";
import { IMPORTS } from "./overruns.js";
import { serve } from "./serve.js";
import { FLAGS_TO_CALL_JAVASCRIPT, MUST_CALL_JAVASCRIPT, STOPPING_HEADER } from "./stopping.js";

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
  "-Wl,--allow-undefined-file=imports",
  ...IMITATED.map((name) => `-lwasi-emulated-${name}`),
];

/** The versions that clang names in its errors are left out of the bundle, so it must name them all. */
const BUNDLE_FLAGS = ["-w", "-ferror-limit=0", "-fno-caret-diagnostics", "-fno-spell-checking"];

/** @type {Uint8Array} */
let precompiledHeader;
/** @type {import("@yowasp/clang").Tree} */
let headers;

serve({ start: (files) => withKitFiles(files, loadClang), compile });

async function loadClang() {
  // With no arguments, it only fetches and compiles its own wasm.
  await runLLVM(undefined, {}, { fetchProgress() {} });
  precompiledHeader = new Uint8Array(await openKitFile(PRECOMPILED).arrayBuffer());
  headers = await openKitFile(HEADERS).json();
}

/**
 * Here `long` and `size_t` have 32 bits, so the widened source is tried first.
 * @param {import("../protocol.js").CompileTask} given
 * @returns {Promise<Compiled>}
 */
async function compile({ source, language, widened = { source, isExact: true }, isBundle }) {
  if (isBundle) return runClang(widened.source, language, includesEverything(source), BUNDLE_FLAGS);
  const wide = await compileAsGcc(widened.source, language);
  if (wide.program || widened.source === source) return { ...wide, hasShortLong: !widened.isExact };

  const plain = await compileAsGcc(source, language);
  // An error that both have is the program's own. Any other may come from the widths, or from widening.
  const { lineIn } = LANGUAGES[language];
  const failsAlike = lineIn(plain.messages) === lineIn(wide.messages);
  const isUnsupported = plain.isUnsupported || (!plain.program && !failsAlike);
  return { ...plain, isUnsupported, hasShortLong: true };
}

/**
 * Accepts what GCC would, where a change of the source can bring that about.
 * @param {string} source
 * @param {Language} language
 * @returns {Promise<Compiled>}
 */
async function compileAsGcc(source, language) {
  const isC = language === "c";
  let { source: tried, warnings } = withUsualMain(source, isC);
  let compiled = await runClang(tried, language, includesEverything(source));
  // Clang stops after a few errors, so each attempt may reveal more to mend.
  while (!compiled.program) {
    const adapted = adaptedTo(tried, compiled.messages);
    if (adapted.source === tried) break;
    tried = adapted.source;
    warnings = [...warnings, ...adapted.warnings];
    compiled = await runClang(tried, language, includesEverything(source));
  }

  if (!compiled.program) {
    // A name that was changed here may be the cause of the error that is left.
    const wasRenamed = warnings.some(({ kind }) => kind === "nameClash");
    const isUnsupported =
      (wasRenamed && compiled.messages.includes("no member named")) ||
      mayCompileWithGcc(compiled.messages, isC) ||
      (await onlyLacksHeader(tried, language, compiled));
    return { ...compiled, isUnsupported };
  }
  // Wasm links without a `main`, and fails only when it runs.
  if (!/\bmain\b/.test(source)) return { messages: "undefined reference to `main'" };
  if (mayRunOtherwise(compiled.messages))
    return { messages: compiled.messages, isUnsupported: true };
  return { ...compiled, warnings: isC ? warnings : [...warnings, ...refusalsByGcc(source)] };
}

/**
 * One of GCC's headers may bring in another that clang's does not, so that is no sure error.
 * @param {string} source
 * @param {Language} language
 * @param {Compiled} refused
 */
async function onlyLacksHeader(source, language, refused) {
  const namesUnknown = /undeclared identifier|no template named|undefined template|unknown type/;
  if (language === "c" || includesEverything(source) || !namesUnknown.test(refused.messages))
    return false;
  return Boolean((await runClang(source, language, true)).program);
}

/**
 * @param {string} source
 * @param {Language} language
 * @param {boolean} hasEveryHeader
 * @param {string[]} moreFlags
 * @returns {Promise<Compiled>}
 */
async function runClang(source, language, hasEveryHeader, moreFlags = []) {
  const { file } = LANGUAGES[language];
  const isC = language === "c";
  const clang = isC ? commands.clang : commands["clang++"];
  const flags = isC ? [...FLAGS.c] : [...FLAGS.cpp];
  if (!isC && hasEveryHeader) flags.push("-include-pch", PRECOMPILED);
  if (MUST_CALL_JAVASCRIPT) flags.push(...FLAGS_TO_CALL_JAVASCRIPT);
  const words = [...flags, ...moreFlags, file, ...LINKER_FLAGS, "-o", "program"];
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
