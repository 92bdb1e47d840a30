// Stands in for Node's `readline`, on input that is no terminal. No package has it.

import { EventEmitter } from "events";
import { Readable } from "readable-stream";
import { haltingOnMissing } from "./unsupported.js";

/** @import { Writable } from "readable-stream" */
/** @import { Execution } from "../../execution.js" */

/** @typedef {{ input: Readable, output?: Writable, prompt?: string }} InterfaceOptions */

/** @param {Execution} execution */
export function makeReadline(execution) {
  /**
   * @param {InterfaceOptions | Readable} given
   * @param {Writable} [output]
   */
  function createInterface(given, output) {
    const options = given instanceof Readable ? { input: given, output } : given;
    return haltingOnMissing("readline.Interface", makeInterface(options), execution);
  }
  return { createInterface };
}

/** @param {InterfaceOptions} options */
function makeInterface({ input, output, prompt = "> " }) {
  const decoder = new TextDecoder();
  let unfinishedLine = "";
  /**
   * It takes the next line, if a question is open.
   * @type {Function | undefined}
   */
  let answer;
  /** @type {AsyncIterator<unknown> | undefined} */
  let iterator;

  const reader = Object.assign(new EventEmitter(), {
    input,
    output,
    closed: false,
    terminal: false,
    question,
    close,
    pause: () => void input.pause(),
    resume: () => void input.resume(),
    prompt: () => void output?.write(prompt),
    /** @param {string} text */
    setPrompt(text) {
      prompt = text;
    },
    [Symbol.asyncIterator]: iterate,
  });

  /**
   * @param {string} query
   * @param {Function} [callback] Without it, as in `readline/promises`, the line is promised.
   */
  function question(query, callback) {
    output?.write(query);
    return new Promise((resolve) => {
      answer = callback ?? resolve;
    });
  }

  function close() {
    if (reader.closed) return;
    input.pause();
    reader.closed = true;
    reader.emit("close");
  }

  function iterate() {
    if (iterator) return iterator;
    const lines = new Readable({ objectMode: true, read() {} });
    reader.on("line", (line) => reader.closed || lines.push(line));
    reader.on("close", () => lines.push(null));
    iterator = lines[Symbol.asyncIterator]();
    return iterator;
  }

  /** @param {string} line */
  function give(line) {
    const waiting = answer;
    answer = undefined;
    if (waiting) waiting(line);
    else reader.emit("line", line);
  }

  input.on("data", (/** @type {string | Uint8Array} */ chunk) => {
    const text = typeof chunk === "string" ? chunk : decoder.decode(chunk, { stream: true });
    const lines = (unfinishedLine + text).split(/\r?\n/);
    unfinishedLine = lines.pop() ?? "";
    for (const line of lines) give(line);
  });
  input.on("end", () => {
    if (unfinishedLine) reader.emit("line", unfinishedLine);
    close();
  });
  input.resume();
  return reader;
}
