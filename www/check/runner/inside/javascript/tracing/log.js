// The log of a traced run, as 32-bit words. src/check/locate/log.rs reads them.

// Each record is one of these words, followed by the words that its comment names.
export const LINE = 0; // line
export const CALL = 1; // line, name
export const RETURN = 2; // the caller's line
export const LOCAL = 3; // name, value
export const OUTER = 4; // name, value
export const ENTRY = 5; // name, row, column or NUMBER, value
export const KEYED = 6; // name, key as a value, value
export const PRINTED = 7; // bytes so far
export const READ = 8; // name, key as a value, value
export const SHARED = 9; // name, and the name that has the same cells

// A value is two words. They are a pair of numbers, unless the second is one of these.
export const NUMBER = -(2 ** 31);
export const TEXT = NUMBER + 1;
export const ABSENT = NUMBER + 2;

/** Numbers stay within this, so that they fit a word and are never taken for one of those three. */
export const LARGEST = 2_000_000_000;

export class LogWriter {
  /** How many words have been written. */
  length = 0;
  #words = new Int32Array(1024);
  /** @type {Map<string, number>} */
  #names = new Map();
  /** @type {Map<string, number>} */
  #texts = new Map();

  /** @param {number[]} words */
  add(...words) {
    if (this.length + words.length > this.#words.length) {
      const larger = new Int32Array(2 * this.#words.length);
      larger.set(this.#words);
      this.#words = larger;
    }
    for (let at = 0; at < words.length; at++) this.#words[this.length + at] = words[at];
    this.length += words.length;
  }

  /** @param {string} name */
  nameId(name) {
    return idIn(this.#names, name);
  }

  /** @param {string} text */
  textId(text) {
    return idIn(this.#texts, text);
  }

  /**
   * @param {boolean} isCapped
   * @returns {import("../../../protocol.js").Log}
   */
  finish(isCapped) {
    return {
      words: this.#words.slice(0, this.length),
      names: [...this.#names.keys()],
      texts: [...this.#texts.keys()],
      isCapped,
    };
  }
}

/**
 * Numbers the texts in the order in which they first come.
 * @param {Map<string, number>} ids
 * @param {string} text
 */
function idIn(ids, text) {
  let id = ids.get(text);
  if (id === undefined) {
    id = ids.size;
    ids.set(text, id);
  }
  return id;
}
