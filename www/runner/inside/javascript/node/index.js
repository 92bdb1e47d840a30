// The parts of Node that solutions use. Asking for any other part ends the run with no verdict.

import { LANGUAGES } from "../../../../common/languages.js";
import { now, STDERR, STDOUT } from "../../execution.js";
import { Buffer } from "./buffer.js";
import { Emitter } from "./emitter.js";
import { format } from "./format.js";
import { makeFs } from "./fs.js";
import { InputStream, LineReader, makeOutputStream } from "./streams.js";

/** @import { Execution } from "../../execution.js" */
/** @import { EventLoop } from "./loop.js" */
/** @import { LineReaderOptions } from "./streams.js" */

/**
 * @param {string} input
 * @param {Execution} execution
 * @param {EventLoop} loop
 * @returns {{ globals: object, exit: () => void }} `exit` ends a program that has nothing left to do.
 */
export function makeNode(input, execution, loop) {
  const stdin = new InputStream(input, loop);
  const process = makeProcess(stdin, execution, loop);
  const readline = {
    /** @param {LineReaderOptions} options */
    createInterface: (options) => new LineReader(input, stdin, options),
  };
  /** @type {Record<string, object>} */
  const modules = {
    fs: makeFs(input, stdin, execution, loop),
    os: { EOL: "\n" },
    path: { join: joinPath, resolve: joinPath },
    process,
    readline,
    "readline/promises": readline,
    util: { format },
  };

  /** @param {string} id */
  function require(id) {
    const name = id.replace("node:", "");
    if (!Object.hasOwn(modules, name)) execution.halt("unsupported", `require("${id}")`);
    return haltingOnGaps(name, modules[name], execution);
  }

  const module = { exports: {} };
  require.main = module;
  const globals = {
    __dirname: ".",
    Buffer,
    console: haltingOnGaps("console", makeConsole(execution), execution),
    exports: module.exports,
    global: globalThis,
    module,
    process: haltingOnGaps("process", process, execution),
    require,
    ...makeTimers(execution, loop),
  };
  return { globals, exit: () => process.exit() };
}

/**
 * Wraps a stand-in, so that reading a property that it lacks ends the run as unsupported.
 * @param {string} name
 * @param {object} standIn
 * @param {Execution} execution
 */
function haltingOnGaps(name, standIn, execution) {
  return new Proxy(standIn, {
    get(_, key) {
      // The language itself looks for symbols and for `then`, and does without them.
      if (key in standIn || typeof key === "symbol" || key === "then") {
        return Reflect.get(standIn, key);
      }
      return execution.halt("unsupported", `${name}.${key}`);
    },
  });
}

/**
 * @param {InputStream} stdin
 * @param {Execution} execution
 * @param {EventLoop} loop
 */
function makeProcess(stdin, execution, loop) {
  const process = Object.assign(new Emitter(), {
    platform: "linux",
    argv: ["node", LANGUAGES.javascript.file],
    env: {},
    exitCode: 0,
    stdin,
    stdout: makeOutputStream(STDOUT, execution, loop),
    stderr: makeOutputStream(STDERR, execution, loop),
    cwd: () => ".",
    /** @param {number} [status] */
    exit(status) {
      process.emit("exit");
      execution.exit(status ?? process.exitCode);
    },
    /**
     * @param {Function} action
     * @param {unknown[]} values
     */
    nextTick(action, ...values) {
      queueMicrotask(() => action(...values));
    },
  });
  return process;
}

/** @param {Execution} execution */
function makeConsole(execution) {
  /** @param {unknown[]} values */
  const log = (...values) => execution.write(STDOUT, `${format(...values)}\n`);
  /** @param {unknown[]} values */
  const error = (...values) => execution.write(STDERR, `${format(...values)}\n`);
  let timingStarted = 0;
  return {
    log,
    info: log,
    debug: log,
    table: log,
    dir: log,
    error,
    warn: error,
    assert() {},
    time() {
      timingStarted = now();
    },
    timeEnd(label = "default") {
      const milliseconds = now() - timingStarted;
      log(`${label}: ${milliseconds.toFixed(3)}ms`);
    },
  };
}

/**
 * @param {Execution} execution
 * @param {EventLoop} loop
 */
function makeTimers(execution, loop) {
  return {
    /**
     * @param {Function} action
     * @param {number} [milliseconds]
     * @param {unknown[]} values
     */
    setTimeout: (action, milliseconds, ...values) =>
      loop.schedule(() => action(...values), milliseconds),
    /**
     * @param {Function} action
     * @param {unknown[]} values
     */
    setImmediate: (action, ...values) => loop.schedule(() => action(...values)),
    clearTimeout: loop.cancel.bind(loop),
    setInterval: () => execution.halt("unsupported", "setInterval"),
  };
}

/**
 * A path under "/dev" stays absolute, so that `path.resolve(__dirname, "/dev/stdin")` is the input.
 * @param {string[]} parts
 */
function joinPath(...parts) {
  return parts.join("/").replace(/^.*\/\/dev/, "/dev");
}
