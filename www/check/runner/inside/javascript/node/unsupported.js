// Where this runtime has less than Node, a program gets no verdict, and is told what is missing.

import { Buffer } from "buffer";

/** @import { Execution } from "../../execution.js" */

/** @param {string} text */
const words = (text) => text.split(/\s+/);

/** Node's standard streams are files, pipes or terminals, and so have more than any stream has. */
const ONLY_ON_NODE_STREAMS = words(`_handle address bytesRead bytesWritten clearLine clearScreenDown
  close columns connect cursorTo destroySoon getColorDepth getWindowSize hasColors moveCursor open
  path pending ref resetAndDestroy rows setKeepAlive setNoDelay setRawMode setTimeout unref`);

const ONLY_IN_NODE_GLOBALS = words(`crypto fetch navigator __filename clearInterval AbortController
  Blob TextDecoder TextEncoder URL WebAssembly SharedArrayBuffer Atomics Intl`);

const BUFFER_ENCODINGS = words("ascii base64 base64url hex latin1 ucs2 utf8");
const ONLY_ON_NODE_BUFFERS = [
  ...BUFFER_ENCODINGS.flatMap((encoding) => [`${encoding}Slice`, `${encoding}Write`]),
  ...words("readBigUint64LE readBigUint64BE writeBigUint64LE writeBigUint64BE"),
];

/**
 * Wraps a stand-in, so that reading a property that it lacks ends the run.
 * @template {object} StandIn
 * @param {string} name
 * @param {StandIn} standIn
 * @param {Execution} execution
 * @returns {StandIn}
 */
export function haltingOnMissing(name, standIn, execution) {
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
 * The stream package asks its streams for optional properties, so here the missing ones are named one by one.
 * @template {object} Stream
 * @param {string} name
 * @param {Stream} stream
 * @param {Execution} execution
 */
export function haltingOnStreamExtras(name, stream, execution) {
  for (const key of ONLY_ON_NODE_STREAMS) {
    Object.defineProperty(stream, key, {
      get: () => execution.halt("unsupported", `${name}.${key}`),
    });
  }
  return stream;
}

/**
 * A proxy around each Buffer would make reading its bytes slow, so its missing methods are added.
 * @param {(missing: string) => never} halt
 */
export function haltOnBufferExtras(halt) {
  for (const method of ONLY_ON_NODE_BUFFERS) {
    Reflect.set(Buffer.prototype, method, () => halt(`Buffer.prototype.${method}`));
  }
}

/**
 * Gives the name of what is missing, if that is why the program threw this.
 * @param {unknown} error
 */
export function missingBehind(error) {
  if (error instanceof TypeError && error.message === "Unknown encoding: base64url")
    return "base64url";
  if (!(error instanceof ReferenceError)) return undefined;
  // Engines word it as "x is not defined" or as "Can't find variable: x".
  return words(error.message).find((word) => ONLY_IN_NODE_GLOBALS.includes(word));
}
