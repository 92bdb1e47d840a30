// The parts of Node that solutions use. Asking for any other part ends the run with no verdict.

import { format } from "./format.js";
import { Emitter, makeInput } from "./streams.js";

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
const now = performance.now.bind(performance);

class Buffer extends Uint8Array {
  /** @param {any} data */
  static from = (data) => new Buffer(typeof data === "string" ? encoder.encode(data) : data);
  /** @param {number} length */
  static alloc = (length) => new Buffer(length);
  static allocUnsafe = Buffer.alloc;
  /** @param {Uint8Array[]} parts */
  static concat = (parts) => Buffer.from(parts.flatMap((part) => [...part]));

  /** @override */
  toString(_encoding = "utf8", start = 0, end = this.length) {
    return decoder.decode(this.subarray(start, end));
  }
}

/**
 * @param {string} input
 * @param {import("./session.js").Session} session
 * @param {import("./loop.js").Loop} loop
 */
export function makeNode(input, session, loop) {
  /** @type {<T extends object>(name: string, parts: T) => T} */
  const only = (name, parts) =>
    new Proxy(parts, {
      get: (_, key) =>
        key in parts || typeof key === "symbol" || key === "then"
          ? Reflect.get(parts, key)
          : session.halt("unsupported", `${name}.${key}`),
    });
  /** @param {any} [encoding] */
  const contents = (encoding) => ((encoding?.encoding ?? encoding) ? input : Buffer.from(input));
  /** @param {unknown} path */
  function open(path) {
    if (/(^|\/)input\.txt$/.test(String(path))) session.readsFile = true;
    else if (path !== 0 && path !== "/dev/stdin") {
      throw new Error(`ENOENT: no such file or directory, open '${path}'`);
    }
  }
  /** @type {(to: unknown, data: any) => number} */
  function write(to, data) {
    if (to === 1 || to === "/dev/stdout" || to === 2) session.write(to === 2 ? 2 : 1, data);
    return data.length;
  }
  /** @param {number} descriptor */
  const output = (descriptor) =>
    Object.assign(new Emitter(), {
      fd: descriptor,
      /** @type {(data: any, done?: unknown) => boolean} */
      write(data, done) {
        if (typeof data !== "string" && !(data instanceof Uint8Array)) {
          throw new TypeError('The "chunk" argument must be a string or a Buffer');
        }
        session.write(descriptor, data);
        if (typeof done === "function") loop.soon(() => done());
        return true;
      },
    });
  /** @param {number} descriptor */
  const log =
    (descriptor) =>
    (/** @type {unknown[]} */ ...values) =>
      session.write(descriptor, `${format(...values)}\n`);

  const { stdin, readline } = makeInput(input, contents, loop);
  /** @type {Uint8Array | undefined} */
  let unread;
  const fs = {
    /** @type {(path: unknown, encoding?: unknown) => unknown} */
    readFileSync: (path, encoding) => open(path) ?? contents(encoding),
    /** @type {(path: unknown, ...rest: any[]) => unknown} */
    readFile: (path, ...rest) => loop.soon(() => rest.pop()(null, open(path) ?? contents(rest[0]))),
    /** @type {(from: number, into: Uint8Array, start?: number, most?: number) => number} */
    readSync(_, into, start = 0, most = into.length - start) {
      unread ??= encoder.encode(input);
      const part = unread.subarray(0, most);
      into.set(part, start);
      unread = unread.subarray(most);
      return part.length;
    },
    /** @param {unknown} path */
    createReadStream: (path) => open(path) ?? stdin,
    /** @param {unknown} path */
    existsSync: (path) => path === "/dev/stdin",
    writeSync: write,
    writeFileSync: write,
  };
  const process = Object.assign(new Emitter(), {
    ...{ platform: "linux", argv: ["node", "main.js"], env: {}, exitCode: 0 },
    ...{ stdin, stdout: output(1), stderr: output(2) },
    /** @param {number} [status] */
    exit(status) {
      process.emit("exit");
      session.exit(status ?? process.exitCode);
    },
    /** @type {(action: Function, ...values: unknown[]) => void} */
    nextTick: (action, ...values) => queueMicrotask(() => action(...values)),
    cwd: () => ".",
  });
  /** @param {string[]} parts */
  const join = (...parts) => parts.join("/").replace(/^.*\/\/dev/, "/dev");
  const modules = {
    ...{ fs, readline, process, "readline/promises": readline },
    ...{ path: { join, resolve: join }, os: { EOL: "\n" }, util: { format } },
  };
  const module = { exports: {} };
  /** @param {string} id */
  function require(id) {
    const name = id.replace("node:", "");
    if (!Object.hasOwn(modules, name)) session.halt("unsupported", `require("${id}")`);
    return only(name, Reflect.get(modules, name));
  }
  /** @type {(action: Function, delay?: number, ...values: unknown[]) => unknown} */
  const setTimeout = (action, delay, ...values) => loop.soon(() => action(...values), delay);
  let timed = 0;
  const console = {
    ...{ log: log(1), info: log(1), debug: log(1), table: log(1), dir: log(1) },
    ...{ error: log(2), warn: log(2), assert() {} },
    time() {
      timed = now();
    },
    timeEnd: (label = "default") => console.log(`${label}: ${(now() - timed).toFixed(3)}ms`),
  };
  const globals = {
    ...{ module, exports: module.exports, Buffer, global: globalThis, __dirname: ".", setTimeout },
    require: Object.assign(require, { main: module }),
    process: only("process", process),
    console: only("console", console),
    /** @type {(action: Function, ...values: unknown[]) => unknown} */
    setImmediate: (action, ...values) => setTimeout(action, 0, ...values),
    clearTimeout: loop.cancel.bind(loop),
    setInterval: () => session.halt("unsupported", "setInterval"),
  };
  return { globals, leave: () => process.exit() };
}
