// The program's input as an open file, which remembers how far it has been read.

export class InputFile {
  #bytes;
  #position = 0;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.#bytes = bytes;
  }

  get size() {
    return this.#bytes.length;
  }

  /**
   * @param {number} most
   * @param {number} [position] Reading from a given position does not move the file's own.
   */
  take(most, position) {
    const start = position ?? this.#position;
    const part = this.#bytes.subarray(start, start + most);
    if (position === undefined) this.#position += part.length;
    return part;
  }
}
