// Stands in for Node's `fs`. The only files are the standard streams and `input.txt`.

import { encoder, STDERR, STDOUT } from "../../execution.js";
import { textOrBytes } from "./buffer.js";

/** @import { Execution } from "../../execution.js" */
/** @import { EventLoop } from "./loop.js" */
/** @import { InputStream } from "./streams.js" */

const INPUT_FILE = /(^|\/)input\.txt$/;

/**
 * @param {string} input
 * @param {InputStream} stdin
 * @param {Execution} execution
 * @param {EventLoop} loop
 */
export function makeFs(input, stdin, execution, loop) {
  /**
   * The bytes that `readSync` has not given yet.
   * @type {Uint8Array | undefined}
   */
  let unread;

  /** @param {unknown} path */
  function openInput(path) {
    if (path === 0 || path === "/dev/stdin") return;
    if (!INPUT_FILE.test(String(path))) {
      throw new Error(`ENOENT: no such file or directory, open '${path}'`);
    }
    execution.readsFile = true;
  }

  /**
   * @param {unknown} path
   * @param {unknown} [encoding]
   */
  function readFileSync(path, encoding) {
    openInput(path);
    return textOrBytes(input, encoding);
  }

  /**
   * @param {unknown} path
   * @param {unknown[]} rest An optional encoding, and then the callback.
   */
  function readFile(path, ...rest) {
    const callback = /** @type {Function} */ (rest.pop());
    const [encoding] = rest;
    loop.schedule(() => callback(null, readFileSync(path, encoding)));
  }

  /**
   * @param {number} _descriptor
   * @param {Uint8Array} into
   */
  function readSync(_descriptor, into, start = 0, most = into.length - start) {
    unread ??= encoder.encode(input);
    const part = unread.subarray(0, most);
    into.set(part, start);
    unread = unread.subarray(most);
    return part.length;
  }

  /** @param {unknown} path */
  function createReadStream(path) {
    openInput(path);
    return stdin;
  }

  /** @param {unknown} path */
  function existsSync(path) {
    return path === "/dev/stdin";
  }

  /**
   * What is written to any other file is dropped.
   * @param {unknown} file
   * @param {string | Uint8Array} data
   */
  function writeSync(file, data) {
    if (file === STDOUT || file === "/dev/stdout") execution.write(STDOUT, data);
    if (file === STDERR) execution.write(STDERR, data);
    return data.length;
  }

  return {
    readFileSync,
    readFile,
    readSync,
    createReadStream,
    existsSync,
    writeSync,
    writeFileSync: writeSync,
  };
}
