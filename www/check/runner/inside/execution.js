// One run of a program while it is under way: what it has printed, and how it ends.

import catalogue from "#catalogue";

/** @import { Ending, Run } from "../protocol.js" */

export const STDOUT = 1;
export const STDERR = 2;

/** Twice what the judges give, since a runtime's own memory counts here too. */
export const MOST_MEMORY = 1 << 30;

/** Only the end of standard error is kept, as that is where a crash is described. */
const ERRORS_KEPT = 1 << 16;

/** How V8, SpiderMonkey and JavaScriptCore say that their own stack is full. */
const STACK_OVERFLOW = /Maximum call stack size|too much recursion|call stack exhausted/;

/** It is thrown through the program, to unwind it once its run has an ending. */
const ENDED = Symbol();

// These are taken now, because a JavaScript program may change the globals.
export const now = performance.now.bind(performance);
export const encoder = new TextEncoder();
export const decoder = new TextDecoder();

/** @param {string} text */
export const tellsOfOverflow = (text) => STACK_OVERFLOW.test(text);

export class Execution {
  /** @type {Ending | undefined} */
  ending;
  errors = "";
  readsFile = false;
  /** @type {import("#wasm").Warning[]} */
  warnings = [];
  #output = new Uint8Array(1024);
  #printedBytes = 0;
  #started = now();

  get printedBytes() {
    return this.#printedBytes;
  }

  get seconds() {
    return (now() - this.#started) / 1000;
  }

  /**
   * @param {number} descriptor
   * @param {string | Uint8Array} data
   */
  write(descriptor, data) {
    if (this.ending) throw ENDED;
    if (descriptor === STDERR) {
      this.#writeError(typeof data === "string" ? data : decoder.decode(data));
    } else {
      this.#writeOutput(typeof data === "string" ? encoder.encode(data) : data);
    }
  }

  /**
   * Gives the run its ending. Only the first ending counts.
   * @param {Ending} ending
   * @param {string} [message] It is added to standard error.
   */
  end(ending, message) {
    if (this.ending) return;
    this.ending = ending;
    if (message) this.errors += `\n${message}`;
  }

  /**
   * Ends the run from within the program, and unwinds the program.
   * @param {Ending} ending
   * @param {string} [message]
   * @returns {never}
   */
  halt(ending, message) {
    this.end(ending, message);
    throw ENDED;
  }

  /**
   * @param {number} status
   * @returns {never}
   */
  exit(status) {
    if (!status) this.halt("finished");
    // A program that has said why it failed needs no more words.
    if (this.errors) this.halt("crashed");
    this.halt("crashed", `Exit status ${status}`);
  }

  /**
   * Ends the run with what the program threw.
   * @param {unknown} error
   * @param {string} [message]
   */
  fail(error, message = String(error)) {
    if (error === ENDED) return;
    this.end(tellsOfOverflow(String(error)) ? "tooDeep" : "crashed", message);
  }

  /** @returns {Run} */
  result() {
    return {
      ending: this.ending ?? "finished",
      milliseconds: now() - this.#started,
      output: this.#output.slice(0, this.#printedBytes),
      errors: this.errors,
      readsFile: this.readsFile,
      warnings: this.warnings,
    };
  }

  /** @param {string} text */
  #writeError(text) {
    this.errors += text;
    // Cutting only at twice the length keeps many small writes cheap.
    if (this.errors.length > 2 * ERRORS_KEPT) this.errors = this.errors.slice(-ERRORS_KEPT);
  }

  /** @param {Uint8Array} bytes */
  #writeOutput(bytes) {
    const length = this.#printedBytes + bytes.length;
    if (length > catalogue.mostOutput) this.halt("flooded");
    if (length > this.#output.length) {
      const larger = new Uint8Array(2 * length);
      larger.set(this.#output);
      this.#output = larger;
    }
    this.#output.set(bytes, this.#printedBytes);
    this.#printedBytes = length;
  }
}
