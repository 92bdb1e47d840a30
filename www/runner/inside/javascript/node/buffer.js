// Stands in for the parts of Node's Buffer that solutions use.

import { decoder, encoder } from "../../execution.js";

export class Buffer extends Uint8Array {
  /** @param {number} length */
  static alloc = (length) => new Buffer(length);
  static allocUnsafe = Buffer.alloc;
  /** @param {Uint8Array[]} parts */
  static concat = (parts) => Buffer.from(parts.flatMap((part) => [...part]));

  /** @param {string | ArrayLike<unknown> | Iterable<unknown>} data */
  static from = (data) => {
    if (typeof data === "string") return new Buffer(encoder.encode(data));
    return new Buffer(/** @type {ArrayLike<number>} */ (data));
  };

  /** @override */
  toString(_encoding = "utf8", start = 0, end = this.length) {
    return decoder.decode(this.subarray(start, end));
  }
}

/**
 * As in Node, reading gives text if an encoding is named, and bytes if not.
 * @param {string} text
 * @param {unknown} [encoding] It is a name, or an object of options.
 */
export function textOrBytes(text, encoding) {
  return encoding ? text : Buffer.from(text);
}
