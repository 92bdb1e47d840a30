// Stands in for Node's standard streams, and for readline.

import { textOrBytes } from "./buffer.js";
import { Emitter } from "./emitter.js";

/** @import { Execution } from "../../execution.js" */
/** @import { EventLoop } from "./loop.js" */

/** It gives the whole input as one chunk. */
export class InputStream extends Emitter {
  fd = 0;
  #input;
  #loop;
  #encoding = "";
  #isRead = false;
  #isFlowing = false;

  /**
   * @param {string} input
   * @param {EventLoop} loop
   */
  constructor(input, loop) {
    super();
    this.#input = input;
    this.#loop = loop;
  }

  /**
   * The first listener starts the flow.
   * @override
   * @param {string} name
   * @param {Function} listener
   */
  on(name, listener) {
    if (!this.#isFlowing) this.#loop.schedule(() => this.#flow());
    this.#isFlowing = true;
    return super.on(name, listener);
  }

  read() {
    if (this.#isRead) return null;
    this.#isRead = true;
    return this.#chunk();
  }

  /** @param {string} encoding */
  setEncoding(encoding) {
    this.#encoding = encoding;
    return this;
  }

  resume = () => this;
  pause = () => this;

  async *[Symbol.asyncIterator]() {
    yield this.#chunk();
  }

  #chunk() {
    return textOrBytes(this.#input, this.#encoding);
  }

  #flow() {
    this.emit("readable");
    if (!this.#isRead) this.emit("data", this.#chunk());
    this.#loop.schedule(() => this.emit("end"));
    this.#loop.schedule(() => this.emit("close"));
  }
}

/**
 * @param {number} descriptor
 * @param {Execution} execution
 * @param {EventLoop} loop
 */
export function makeOutputStream(descriptor, execution, loop) {
  /**
   * @param {unknown} data
   * @param {unknown} [whenWritten]
   */
  function write(data, whenWritten) {
    if (typeof data !== "string" && !(data instanceof Uint8Array)) {
      throw new TypeError('The "chunk" argument must be a string or a Buffer');
    }
    execution.write(descriptor, data);
    if (typeof whenWritten === "function") loop.schedule(() => whenWritten());
    return true;
  }
  return Object.assign(new Emitter(), { fd: descriptor, write });
}

/** @typedef {{ output?: { write: (text: string) => void } }} LineReaderOptions */

/** What `readline.createInterface` returns. */
export class LineReader extends Emitter {
  #input;
  #isClosed = false;
  /**
   * It takes the next line, if a question is open.
   * @type {Function | undefined}
   */
  #answer;

  /**
   * @param {string} input
   * @param {InputStream} stdin
   * @param {LineReaderOptions} options
   */
  constructor(input, stdin, { output }) {
    super();
    this.#input = input;
    this.output = output;
    stdin.on("end", () => this.close());
    stdin.on("data", () => this.#giveLines());
  }

  /**
   * @param {string} prompt
   * @param {Function} [answer]
   */
  question(prompt, answer) {
    this.output?.write(prompt);
    return new Promise((resolve) => {
      this.#answer = answer ?? resolve;
    });
  }

  close() {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.emit("close");
  }

  setPrompt() {}
  pause = () => this;
  resume = () => this;

  async *[Symbol.asyncIterator]() {
    yield* this.#lines();
  }

  #lines() {
    return this.#input.trimEnd().split("\n");
  }

  #giveLines() {
    for (const line of this.#lines()) {
      const answer = this.#answer;
      this.#answer = undefined;
      if (answer) answer(line);
      else this.emit("line", line);
    }
  }
}
