// JavaScript, as Node would run one file of it.

import { makeGlobals, restoreGlobals } from "./globals.js";
import { watchForHoarding } from "./hoarding.js";
import { instrument, TRACER } from "./instrument.js";
import { Loop } from "./loop.js";
import { makeNode } from "./node.js";
import { asFunction } from "./script.js";
import { serve } from "./serve.js";
import { OVERFLOW, Session } from "./session.js";
import { Tracer } from "./tracer.js";

// biome-ignore lint/security/noGlobalEval: running the user's program is this sandbox's job
const evaluate = eval;
const decoder = new TextDecoder();
let program = "";
let session = new Session();
/** @param {unknown} error */
const crash = (error) => session.fail(error, describe(error));

addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  crash(event.reason);
});
addEventListener("error", (event) => {
  event.preventDefault();
  crash(event.error);
});

/**
 * In one form for every engine, and with only the program's own frames.
 * @param {any} error
 */
function describe(error) {
  if (!(error instanceof Error)) return `Uncaught ${String(error)}`;
  const lines = [...String(error.stack).matchAll(/main\.js:(\d+)/g)].map(([, line]) => line);
  // WebKit names no line in a stack of evaluated code.
  if (lines.length === 0 && "line" in error && !("sourceURL" in error)) lines.push(`${error.line}`);
  return [String(error), ...lines.map((line) => `    at main.js:${line}`)].join("\n");
}

/** @type {(input: string, code: string, tracer?: Tracer) => Promise<import("../runner.js").Run>} */
async function execute(input, code, tracer) {
  const loop = new Loop(session, crash);
  const { globals, leave } = makeNode(input, session, loop);
  Object.assign(globalThis, globals);
  loop.soon(() => evaluate(`(${TRACER}) => ${code}\n//# sourceURL=main.js`)(tracer).call({}));
  await loop.drain(leave);
  const isSpent = !restoreGlobals();
  const run = session.result();
  // A program may catch the overflow and print it.
  const said = run.errors + decoder.decode(run.output.subarray(0, 200));
  return { ...run, ending: OVERFLOW.test(said) ? "tooDeep" : run.ending, isSpent };
}

serve({
  start() {
    watchForHoarding(() => session.halt("crashed", "Out of memory"));
    makeGlobals();
  },
  /** @type {(given: { source: string }) => import("../runner.js").Compiled} */
  compile({ source }) {
    try {
      return { program: asFunction(source), messages: "" };
    } catch (error) {
      const { loc } = Object(error);
      if (!loc) throw error;
      const message = String(error).replace(/ \(\d+:\d+\)$/, "");
      return { messages: `${message}\n    at main.js:${loc.line}:${loc.column + 1}` };
    }
  },
  /** @param {string} code */
  load(code) {
    program = code;
  },
  /** @param {string} input */
  run(input) {
    session = new Session();
    return execute(input, program);
  },
  /** @param {import("../runner.js").TraceTask} given */
  async trace({ input, ...limits }) {
    session = new Session();
    const { code, busyLines } = instrument(program);
    const tracer = new Tracer(limits, busyLines, session);
    return { ...(await execute(input, code, tracer)), log: tracer.finish() };
  },
});
