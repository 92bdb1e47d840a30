// The parts of Node that solutions use. Asking for any other part ends the run with no verdict.

import * as buffer from "buffer";
import { EventEmitter } from "events";
import { format, inspect } from "node-inspect-extracted";
import streamsProcess from "process/";
import stream from "readable-stream";
import { SUPPORT } from "../../../../languages.js";
import { now, STDERR, STDOUT } from "../../execution.js";
import { makeFs } from "./fs.js";
import { makeReadline } from "./readline.js";
import { makeInputStream, makeOutputStream } from "./streams.js";
import { haltingOnMissing } from "./unsupported.js";

/** @import { Execution } from "../../execution.js" */
/** @import { EventLoop } from "./loop.js" */

// It is taken now, because a program may replace it.
const afterThisTurn = queueMicrotask.bind(globalThis);

/** @type {(action: Function, ...values: unknown[]) => void} */
const nextTick = (action, ...values) => afterThisTurn(() => action(...values));

// The stream package would wait on a real timer, and the run could end before that fires.
streamsProcess.nextTick = nextTick;

/**
 * @param {import("../../../protocol.js").RunTask} task
 * @param {Execution} execution
 * @param {EventLoop} loop
 * @returns {{ globals: object, exit: () => void }} `exit` ends a program that has nothing left to do.
 */
export function makeNode(task, execution, loop) {
  const { fs, stdinFile } = makeFs(task, execution, loop);
  const process = makeProcess(makeInputStream(stdinFile, execution, loop), execution);
  const readline = makeReadline(execution);
  /** @type {Record<string, object>} */
  const modules = {
    buffer,
    events: EventEmitter,
    fs,
    "fs/promises": fs.promises,
    os: { EOL: "\n", platform: () => process.platform },
    path: { join: joinPath, resolve: joinPath },
    process,
    readline,
    "readline/promises": readline,
    stream,
    util: { format, inspect },
  };

  /** @param {string} id */
  function require(id) {
    const name = id.replace("node:", "");
    if (!Object.hasOwn(modules, name)) execution.halt("unsupported", `require("${id}")`);
    return haltingOnMissing(name, modules[name], execution);
  }

  const module = { exports: {} };
  require.main = module;
  const globals = {
    __dirname: ".",
    Buffer: haltingOnMissing("Buffer", buffer.Buffer, execution),
    console: haltingOnMissing("console", makeConsole(execution), execution),
    exports: module.exports,
    global: globalThis,
    module,
    process: haltingOnMissing("process", process, execution),
    require: haltingOnMissing("require", require, execution),
    ...makeTimers(execution, loop),
  };
  return { globals, exit: () => process.exit() };
}

/**
 * @param {object} stdin
 * @param {Execution} execution
 */
function makeProcess(stdin, execution) {
  let isExiting = false;
  const process = Object.assign(new EventEmitter(), {
    platform: "linux",
    argv: ["node", SUPPORT.javascript.file],
    env: {},
    exitCode: 0,
    stdin,
    stdout: makeOutputStream(STDOUT, execution),
    stderr: makeOutputStream(STDERR, execution),
    cwd: () => ".",
    nextTick,
    /** @param {number} [status] */
    exit(status) {
      const wasExiting = isExiting;
      isExiting = true;
      if (!wasExiting) process.emit("exit", status ?? process.exitCode);
      execution.exit(status ?? process.exitCode);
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
    clearImmediate: loop.cancel.bind(loop),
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
