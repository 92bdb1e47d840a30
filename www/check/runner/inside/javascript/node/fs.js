// Stands in for Node's `fs`. The only files are the standard streams, and perhaps `input.txt`.

import { Buffer } from "buffer";
import { encoder, STDERR, STDOUT } from "../../execution.js";
import { InputFile } from "./input-file.js";
import { makeInputStream } from "./streams.js";
import { haltingOnMissing } from "./unsupported.js";

/** @import { RunTask } from "../../../protocol.js" */
/** @import { Execution } from "../../execution.js" */
/** @import { EventLoop } from "./loop.js" */

/** @typedef {string | { encoding?: string | null } | undefined} ReadOptions */

/** Some judges run a program in `/`, so solutions also read `./dev/stdin`. */
const STANDARD_INPUT = /^(\.?\/)?(dev\/stdin|dev\/fd\/0|proc\/self\/fd\/0)$/;
const INPUT_FILE = /(^|\/)input\.txt$/;
/** @type {Record<string, number | undefined>} */
const OUTPUTS = {
  [STDOUT]: STDOUT,
  [STDERR]: STDERR,
  "/dev/stdout": STDOUT,
  "/dev/stderr": STDERR,
  "/dev/fd/1": STDOUT,
  "/dev/fd/2": STDERR,
};
const FIRST_FREE_DESCRIPTOR = 3;

/** @param {ReadOptions} options */
const encodingIn = (options) => (typeof options === "string" ? options : options?.encoding);

/**
 * @param {RunTask} task
 * @param {Execution} execution
 * @param {EventLoop} loop
 */
export function makeFs({ input, hasInputFile }, execution, loop) {
  const bytes = encoder.encode(input);
  const stdinFile = new InputFile(bytes);
  const openFiles = new Map([[0, stdinFile]]);

  /** @param {unknown} path */
  function existsSync(path) {
    if (!INPUT_FILE.test(String(path))) return STANDARD_INPUT.test(String(path));
    execution.readsFile = true;
    return hasInputFile;
  }

  /** @param {unknown} path A path, or the descriptor of an open file. */
  function fileAt(path) {
    const open = openFiles.get(/** @type {number} */ (path));
    if (open) return open;
    if (existsSync(path)) return new InputFile(bytes);
    const error = new Error(`ENOENT: no such file or directory, open '${path}'`);
    throw Object.assign(error, { code: "ENOENT" });
  }

  /**
   * @param {unknown} path
   * @param {ReadOptions} [options]
   */
  function readFileSync(path, options) {
    const contents = Buffer.from(fileAt(path).take(Infinity));
    const encoding = encodingIn(options);
    return encoding ? contents.toString(encoding) : contents;
  }

  /**
   * @param {unknown} path
   * @param {any[]} rest Optional options, and then the callback.
   */
  function readFile(path, ...rest) {
    const callback = rest.pop();
    loop.schedule(() => {
      let contents;
      try {
        contents = readFileSync(path, rest[0]);
      } catch (error) {
        return callback(error);
      }
      callback(null, contents);
    });
  }

  /**
   * @param {number} descriptor
   * @param {Uint8Array} into
   * @param {any[]} rest The offset, the length and the position, one by one or in an object.
   */
  function readSync(descriptor, into, ...rest) {
    const given =
      typeof rest[0] === "object"
        ? rest[0]
        : { offset: rest[0], length: rest[1], position: rest[2] };
    const offset = given?.offset ?? 0;
    const position = given?.position >= 0 ? (given.position ?? undefined) : undefined;
    const part = fileAt(descriptor).take(given?.length ?? into.length - offset, position);
    into.set(part, offset);
    return part.length;
  }

  /**
   * @param {unknown} path
   * @param {unknown} [flags]
   */
  function openSync(path, flags = "r") {
    if (flags !== "r" && flags !== "rs") return OUTPUTS[String(path)] ?? haltOnOtherFile(path);
    const descriptor = FIRST_FREE_DESCRIPTOR + openFiles.size;
    openFiles.set(descriptor, fileAt(path));
    return descriptor;
  }

  /** @param {unknown} path */
  function statSync(path) {
    return haltingOnMissing("fs.Stats", { size: fileAt(path).size }, execution);
  }

  /**
   * @param {unknown} path
   * @param {ReadOptions & { fd?: number }} [options]
   */
  function createReadStream(path, options) {
    const stream = makeInputStream(fileAt(options?.fd ?? path), execution, loop);
    const encoding = encodingIn(options);
    return encoding ? stream.setEncoding(encoding) : stream;
  }

  /**
   * @param {unknown} descriptor
   * @param {string | Uint8Array} data
   * @param {any[]} rest After bytes, the offset and the length, one by one or in an object.
   */
  function writeSync(descriptor, data, ...rest) {
    if (typeof data !== "string" && !(data instanceof Uint8Array)) {
      throw new TypeError('The "buffer" argument must be a string, a Buffer or a TypedArray');
    }
    let written = typeof data === "string" ? encoder.encode(data) : data;
    if (typeof data !== "string") {
      const given = typeof rest[0] === "object" ? rest[0] : { offset: rest[0], length: rest[1] };
      const offset = given?.offset ?? 0;
      written = data.subarray(offset, offset + (given?.length ?? data.length));
    }
    execution.write(OUTPUTS[String(descriptor)] ?? haltOnOtherFile(descriptor), written);
    return written.length;
  }

  /** @type {(path: unknown, data: string | Uint8Array) => void} */
  function writeFileSync(path, data) {
    writeSync(path, data);
  }

  /** @param {unknown} path */
  function haltOnOtherFile(path) {
    return execution.halt("unsupported", `fs: ${path}`);
  }

  /** @type {(path: unknown, options?: ReadOptions) => Promise<unknown>} */
  const promiseFile = async (path, options) => readFileSync(path, options);
  const fs = {
    promises: haltingOnMissing("fs.promises", { readFile: promiseFile }, execution),
    existsSync,
    readFileSync,
    readFile,
    readSync,
    openSync,
    closeSync() {},
    statSync,
    fstatSync: statSync,
    createReadStream,
    writeSync,
    writeFileSync,
    appendFileSync: writeFileSync,
  };
  return { fs, stdinFile };
}
