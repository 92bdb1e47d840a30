// The words that src/watch/log.rs reads.

export const [LINE, CALL, RETURN, LOCAL, OUTER, ENTRY, KEYED, PRINTED] = Array(8).keys();
export const [NUMBER, TEXT, ABSENT] = [0, 1, 2].map((kind) => kind - 2 ** 31);
export const LARGEST = 2e9;

/** @type {(known: Map<string, number>, text: string) => number} */
export const idIn = (known, text) => known.get(text) ?? known.set(text, known.size).size - 1;

export class Words {
  length = 0;
  #words = new Int32Array(1024);

  /** @param {number[]} words */
  add(...words) {
    if (this.length + words.length > this.#words.length) {
      const larger = new Int32Array(2 * this.#words.length);
      larger.set(this.#words);
      this.#words = larger;
    }
    for (let at = 0; at < words.length; at++) this.#words[this.length++] = words[at];
  }

  all() {
    return this.#words.slice(0, this.length);
  }
}
