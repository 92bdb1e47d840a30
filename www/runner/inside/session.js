// One run, as it goes: what it prints and how it ends.

import catalogue from "#catalogue";

/** @import { Run } from "../runner.js" */

const ERRORS_KEPT = 1 << 16;
/** Twice what the judges give. */
export const MOST_MEMORY = 1 << 30;

/** Thrown through the program once its run has an ending. */
const ENDED = Symbol();

// A program may change the globals.
const now = performance.now.bind(performance);
const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/** How each engine says that its own stack is full. */
export const OVERFLOW = /Maximum call stack size|too much recursion|call stack exhausted/;

export class Session {
  /** @type {Run["ending"] | undefined} */
  ending;
  errors = "";
  readsFile = false;
  #output = new Uint8Array(1024);
  #length = 0;
  #started = now();

  get printed() {
    return this.#length;
  }

  /** @type {(descriptor: number, data: string | Uint8Array) => void} */
  write(descriptor, data) {
    if (this.ending) throw ENDED;
    if (descriptor === 2) {
      this.errors += typeof data === "string" ? data : decoder.decode(data);
      if (this.errors.length > 2 * ERRORS_KEPT) this.errors = this.errors.slice(-ERRORS_KEPT);
      return;
    }
    const bytes = typeof data === "string" ? encoder.encode(data) : data;
    const length = this.#length + bytes.length;
    if (length > catalogue.mostOutput) this.halt("flooded");
    if (length > this.#output.length) {
      const larger = new Uint8Array(2 * length);
      larger.set(this.#output);
      this.#output = larger;
    }
    this.#output.set(bytes, this.#length);
    this.#length = length;
  }

  /** @type {(ending: Run["ending"], message?: string) => never} */
  halt(ending, message) {
    this.end(ending, message);
    throw ENDED;
  }

  /** @type {(status: number) => never} */
  exit(status) {
    this.halt(
      status ? "crashed" : "finished",
      status && !this.errors ? `Exit status ${status}` : "",
    );
  }

  /** @type {(error: unknown, message?: string) => void} */
  fail(error, message = String(error)) {
    if (error !== ENDED) this.end(OVERFLOW.test(String(error)) ? "tooDeep" : "crashed", message);
  }

  /**
   * The first ending is the one that counts.
   * @type {(ending: Run["ending"], message?: string) => void}
   */
  end(ending, message) {
    if (this.ending) return;
    this.ending = ending;
    if (message) this.errors += `\n${message}`;
  }

  /** @returns {Run} */
  result() {
    const { ending = "finished", errors, readsFile } = this;
    const output = this.#output.slice(0, this.#length);
    return { ending, milliseconds: now() - this.#started, output, errors, readsFile };
  }
}
