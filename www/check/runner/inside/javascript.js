// The runtime that runs JavaScript, as Node would run one file of it.

import { SUPPORT } from "../../languages.js";
import { decoder, Execution, tellsOfOverflow } from "./execution.js";
import { describeSyntaxError, describeThrown } from "./javascript/errors.js";
import { Globals } from "./javascript/globals.js";
import { watchForHoarding } from "./javascript/hoarding.js";
import { makeNode } from "./javascript/node/index.js";
import { EventLoop } from "./javascript/node/loop.js";
import { haltOnBufferExtras, missingBehind } from "./javascript/node/unsupported.js";
import { asFunction } from "./javascript/script.js";
import { instrument, TRACER } from "./javascript/tracing/instrument.js";
import { Tracer } from "./javascript/tracing/tracer.js";
import { serve } from "./serve.js";

/** @import { Compiled, Run, RunTask, TraceTask } from "../protocol.js" */

/** A program may catch a stack overflow and print it. It would be within this many bytes. */
const BYTES_SEARCHED_FOR_OVERFLOW = 200;

// biome-ignore lint/security/noGlobalEval: running the user's program is this sandbox's job
const evaluate = eval;

/** @type {Globals} */
let globals;
/** The loaded program, as one function expression. */
let program = "";
/** The run that is under way, or else the last one. */
let execution = new Execution();

addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  crash(event.reason);
});
addEventListener("error", (event) => {
  event.preventDefault();
  crash(event.error);
});
serve({ start, compile, load, run, trace });

function start() {
  // A host's policy may forbid this, which must not pass for a crash of the program.
  evaluate("");
  haltOnBufferExtras((missing) => execution.halt("unsupported", missing));
  watchForHoarding(() => execution.halt("crashed", "Out of memory"));
  globals = new Globals();
}

/**
 * @param {{ source: string }} given
 * @returns {Compiled<string>}
 */
function compile({ source }) {
  try {
    const { code, moduleLine } = asFunction(source);
    if (!moduleLine) return { program: code, messages: "" };
    // A judge saves the program as a `.js` file, which an older Node does not take for a module.
    const warning = { kind: "newerLanguage", line: moduleLine, subject: "Node 20.19" };
    return {
      program: code,
      messages: "",
      warnings: [/** @type {import("#wasm").Warning} */ (warning)],
    };
  } catch (error) {
    const messages = describeSyntaxError(error);
    if (messages === undefined) throw error;
    return { messages };
  }
}

/** @param {string} code */
function load(code) {
  program = code;
}

/** @param {RunTask} task */
function run(task) {
  execution = new Execution();
  return execute(program, task);
}

/** @param {TraceTask} task */
async function trace({ input, hasInputFile, ...options }) {
  execution = new Execution();
  const { code, linesChangingLists } = instrument(program, options.logsReads);
  const tracer = new Tracer(options, linesChangingLists, execution);
  const result = await execute(code, { input, hasInputFile }, tracer);
  result.log = tracer.finish();
  return result;
}

/**
 * @param {string} code
 * @param {RunTask} task
 * @param {Tracer} [tracer]
 * @returns {Promise<Run>}
 */
async function execute(code, task, tracer) {
  const loop = new EventLoop(execution, crash);
  const node = makeNode(task, execution, loop);
  globals.add(node.globals);
  loop.schedule(() => callProgram(code, tracer));
  await loop.runToEnd(node.exit);
  globals.removeAdded();

  const isSpent = globals.haveChanged();
  const result = execution.result();
  result.isSpent = isSpent;
  const firstOutput = decoder.decode(result.output.subarray(0, BYTES_SEARCHED_FOR_OVERFLOW));
  if (tellsOfOverflow(result.errors + firstOutput)) result.ending = "tooDeep";
  return result;
}

/**
 * @param {string} code
 * @param {Tracer} [tracer]
 */
function callProgram(code, tracer) {
  // The comment gives the program its name in stack traces.
  const withTracer = evaluate(`(${TRACER}) => ${code}\n//# sourceURL=${SUPPORT.javascript.file}`);
  const main = withTracer(tracer);
  // At the top of a Node script, `this` is an empty object.
  main.call({});
}

/** @param {unknown} error */
function crash(error) {
  const missing = missingBehind(error);
  if (missing) execution.end("unsupported", missing);
  else execution.fail(error, describeThrown(error));
}
