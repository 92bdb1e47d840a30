// The runtime that runs Python. Each call starts from a snapshot of the interpreter's whole memory.

import "./runtime-files.js";
import { Interpreter } from "./python/interpreter.js";
import { withRuntimeFiles } from "./runtime-files.js";
import { serve } from "./serve.js";
import { SECONDS_UNTIL_ABANDONED } from "./stopping.js";

/** @import { Compiled, Run, RunTask, TraceTask } from "../protocol.js" */
/** @import { MemoryImage } from "./python/interpreter.js" */

/** Python's own guard of the browser's stack says this. Its recursion limit says something else. */
const BROWSER_STACK_IS_FULL = "RecursionError: Stack overflow";

/** tracer.py leaves its log in these files. */
const WORDS_FILE = "/tmp/words";
const NAMES_FILE = "/tmp/names";
/** harness.py leaves these: the warnings about a source, and a sign that a run needed something that this Python lacks. */
const WARNINGS_FILE = "/tmp/warnings";
const UNSUPPORTED_FILE = "/tmp/unsupported";

/** @type {Interpreter} */
let interpreter;
/**
 * The interpreter before it has seen any program.
 * @type {MemoryImage}
 */
let bare;
/**
 * The interpreter once the program is compiled and its modules are imported.
 * @type {MemoryImage}
 */
let loaded;
let loadedSource = "";

serve({ start: (files) => withRuntimeFiles(files, startPython), compile, load, run, trace });

async function startPython() {
  interpreter = await Interpreter.load();
  interpreter.callHarness("adapt()", { from: interpreter.snapshot() });
  bare = interpreter.snapshot();
}

/**
 * @param {{ source: string }} given
 * @returns {Compiled<string>}
 */
function compile({ source }) {
  const { ending, errors } = interpreter.callHarness("check()", { from: bare, source });
  // The harness exits only if the source is refused.
  if (ending) return { messages: errors, isUnsupported: ending !== "crashed" };
  const found = interpreter.readFile(WARNINGS_FILE);
  const warnings = found ? JSON.parse(new TextDecoder().decode(found)) : [];
  return { program: source, messages: errors, warnings };
}

/** @param {string} source */
function load(source) {
  interpreter.callHarness("load()", { from: bare, source });
  loaded = interpreter.snapshot();
  loadedSource = source;
}

/**
 * @param {RunTask} task
 * @returns {Run}
 */
function run(task) {
  const result = runLoaded("run()", task, SECONDS_UNTIL_ABANDONED);
  if (result.errors.includes(BROWSER_STACK_IS_FULL)) result.ending = "tooDeep";
  return result;
}

/**
 * @param {TraceTask} task
 * @returns {Run}
 */
function trace({ input, hasInputFile, ...options }) {
  // A string in JSON is a string in Python too.
  const argument = JSON.stringify(JSON.stringify(options));
  const result = runLoaded(
    `run(${argument})`,
    { input, hasInputFile },
    options.seconds + SECONDS_UNTIL_ABANDONED,
  );
  const words = interpreter.readFile(WORDS_FILE);
  const names = interpreter.readFile(NAMES_FILE);
  // A program that brings the interpreter down leaves no log.
  if (words && names) {
    const rest = JSON.parse(new TextDecoder().decode(names));
    result.log = { ...rest, words: new Int32Array(words.buffer) };
  }
  return result;
}

/**
 * @param {string} call
 * @param {RunTask} task
 * @param {number} mostSeconds
 */
function runLoaded(call, task, mostSeconds) {
  const execution = interpreter.callHarness(call, {
    from: loaded,
    source: loadedSource,
    mostSeconds,
    ...task,
  });
  // The harness ends each run by exiting. If it has not, then it has failed, and not the program.
  if (!execution.ending || interpreter.readFile(UNSUPPORTED_FILE)) execution.ending = "unsupported";
  return execution.result();
}
