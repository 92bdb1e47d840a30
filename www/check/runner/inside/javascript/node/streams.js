// Node's standard streams, on the stream package. Like Node's pipes, each has the methods of both directions.

import { Buffer } from "buffer";
import { Duplex } from "readable-stream";
import { haltingOnStreamExtras } from "./unsupported.js";

/** @import { Execution } from "../../execution.js" */
/** @import { EventLoop } from "./loop.js" */

/** Node reads a file or a pipe in chunks of this size, so one `data` event is not the whole input. */
const CHUNK_BYTES = 64 << 10;

/**
 * @param {import("./input-file.js").InputFile} file
 * @param {Execution} execution
 * @param {EventLoop} loop
 */
export function makeInputStream(file, execution, loop) {
  function pushNextChunk() {
    const chunk = file.take(CHUNK_BYTES);
    stream.push(chunk.length > 0 ? Buffer.from(chunk) : null);
  }
  const stream = new Duplex({
    writable: false,
    highWaterMark: CHUNK_BYTES,
    read: () => loop.schedule(pushNextChunk),
  });
  return haltingOnStreamExtras("stdin", Object.assign(stream, { fd: 0 }), execution);
}

/**
 * @param {number} descriptor
 * @param {Execution} execution
 */
export function makeOutputStream(descriptor, execution) {
  /** @type {(chunk: string | Uint8Array, encoding: string, done: () => void) => void} */
  function write(chunk, _encoding, done) {
    execution.write(descriptor, chunk);
    done();
  }
  const stream = new Duplex({ readable: false, write, decodeStrings: false });
  return haltingOnStreamExtras("stdout", Object.assign(stream, { fd: descriptor }), execution);
}
