// The calls that the page makes to a sandbox. Both sides are checked against these types.

/** @import { Warning } from "#wasm" */
/** @import { Language } from "../../common/languages.js" */

/**
 * Every call, with its argument and its result. A runtime answers `start` first. A compiler's runtime then
 * answers `compile`, and a machine's runtime answers `load` and then any number of runs.
 * @template [Code=Executable] The form that a compiled program has in this runtime.
 * @typedef {object} Calls
 * @property {{ given: RuntimeFiles, result: void }} start
 * @property {{ given: CompileTask, result: Compiled<Code> }} compile
 * @property {{ given: Code, result: void }} load
 * @property {{ given: RunTask, result: Run }} run
 * @property {{ given: TraceTask, result: Run }} trace
 */

/** @typedef {keyof Calls} CallName */

/**
 * @template {CallName} Name
 * @template [Code=Executable]
 * @typedef {{ name: Name, given: Calls<Code>[Name]["given"] }} Call
 */

/**
 * An `error` means that the runtime itself failed. A program's crash is a `result` like any other.
 * @template {CallName} Name
 * @template [Code=Executable]
 * @typedef {{ result: Calls<Code>[Name]["result"] } | { error: string }} CallResult
 */

/** @typedef {Record<string, string[]>} RuntimeFiles Each is gzipped, and cut into parts in Base64. */

/** @typedef {string | Uint8Array<ArrayBuffer>} Executable A script, or the bytes of a wasm module. */

/**
 * @typedef {object} CompileTask
 * @property {string} source
 * @property {Language} language
 * @property {boolean} [hasEveryHeader] For C++: it gets the precompiled `bits/stdc++.h`.
 * @property {boolean} isBundle It holds many mutants, so every error is wanted.
 */

/**
 * @template [Code=Executable]
 * @typedef {object} Compiled
 * @property {Code} [program] It is missing if the source does not compile.
 * @property {string} messages
 * @property {boolean} [isUnsupported] It may compile or run on a judge as it cannot here.
 * @property {boolean} [hasShortLong] It may rely on a judge's 64-bit types, so it can pass but not fail.
 * @property {Warning[]} [warnings] These are the ways in which a judge may treat it otherwise.
 */

/**
 * @typedef {object} RunTask
 * @property {string} input
 * @property {boolean} hasInputFile The input is also in `input.txt`, which a judge does not have.
 */

/** @typedef {"finished" | "crashed" | "timedOut" | "flooded" | "tooDeep" | "killed" | "unsupported"} Ending */

/**
 * @typedef {object} Run
 * @property {Ending} ending
 * @property {number} milliseconds
 * @property {Uint8Array} output
 * @property {string} errors
 * @property {boolean} [readsFile] The program asked for `input.txt`, whether or not it was there.
 * @property {Warning[]} [warnings]
 * @property {boolean} [isSpent] The program left the sandbox unfit for another run.
 * @property {Log} [log] Only a traced run has one.
 */

/**
 * What a tracer saw. src/check/locate/log.rs reads it.
 * @typedef {object} Log
 * @property {Int32Array} words
 * @property {string[]} names The words name variables and functions by their index in this list.
 * @property {string[]} texts The words give values that are not small integers by their index here.
 * @property {boolean} isCapped The run was ended because it reached one of its limits.
 */

/**
 * Recording stops at whichever of these comes first.
 * @typedef {object} TraceLimits
 * @property {number} steps
 * @property {number} words
 * @property {number} output In bytes.
 * @property {number} seconds
 */

/**
 * @typedef {object} TraceSubject
 * @property {number} rows With `cols`, it bounds the part of each list that is followed.
 * @property {number} cols
 * @property {string[] | null} wanted The names of the lists to follow. Null follows them all.
 * @property {boolean} logsReads Whether each read of those lists is logged too, which is slow.
 */

/** @typedef {TraceSubject & TraceLimits} TraceOptions */
/** @typedef {TraceOptions & RunTask} TraceTask */

export {};
