// Finds what has changed in one of the program's lists, maps, sets or objects, and logs it.

import { ENTRY, KEYED, NUMBER } from "./log.js";
import { asPair, isList, NOTHING, pack, unpack } from "./values.js";

/** @import { LogWriter } from "./log.js" */

/** A program may surround its board with a border, one cell wide on each side. */
const BORDER = 2;
/** An item this short may be a position, such as [row, column, direction]. A longer one is a row. */
const LONGEST_POSITION = 3;

/** The container that a name holds, beside a packed copy of the part that can be on the board. */
export class Table {
  /** @type {object} */
  held = [];
  /** How many calls were open when the name was bound as a local. At first, no call owns it. */
  depth = Infinity;
  /**
   * The copy of a list. Each item is one value or a row of them.
   * @type {(number | number[])[]}
   */
  #items = [];
  /**
   * The copy of any other container.
   * @type {Map<number, number>}
   */
  #keyed = new Map();
  #log;
  #mostRows;
  #mostCols;

  /**
   * @param {string} name
   * @param {{ rows: number, cols: number }} board
   * @param {LogWriter} log
   */
  constructor(name, { rows, cols }, log) {
    this.#log = log;
    this.nameId = log.nameId(name);
    this.#mostRows = rows + BORDER;
    this.#mostCols = cols + BORDER;
  }

  /** The name may have held the other kind of container before, whose entries are then gone. */
  logChanges() {
    if (isList(this.held)) {
      this.#compareList(this.held);
      if (this.#keyed.size > 0) this.#compareKeyed(new Map());
    } else {
      this.#compareList([]);
      this.#compareKeyed(this.#packEntries(this.held));
    }
  }

  /** @param {object} container */
  #packEntries(container) {
    const isSet = container instanceof Set;
    const isCollection = isSet || container instanceof Map;
    const entries = isCollection ? container.entries() : Object.entries(container);
    /** @type {Map<number, number>} */
    const packed = new Map();
    for (const [key, value] of entries) {
      const packedKey = pack(key);
      if (packedKey === NOTHING) continue;
      packed.set(packedKey, isSet ? 1 : pack(value));
      if (packed.size > this.#mostRows * this.#mostCols) break;
    }
    return packed;
  }

  /** @param {Map<number, number>} entries */
  #compareKeyed(entries) {
    for (const [key, value] of entries) {
      if (this.#keyed.get(key) !== value) this.#logKeyed(key, value);
    }
    for (const key of this.#keyed.keys()) {
      if (!entries.has(key)) this.#logKeyed(key, NOTHING);
    }
    this.#keyed = entries;
  }

  /** @param {ArrayLike<unknown>} list */
  #compareList(list) {
    const first = list[0];
    const isGrid = (isList(first) || typeof first === "string") && first.length > LONGEST_POSITION;
    const mostItems = isGrid ? this.#mostRows : this.#mostRows * this.#mostCols;
    const length = Math.min(list.length, mostItems);
    const copy = this.#items;
    for (let row = 0; row < length; row++) this.#compareItem(row, list[row]);
    for (let row = length; row < copy.length; row++) this.#compareItem(row, undefined);
    if (copy.length > length) copy.length = length;
  }

  /**
   * An item is either one value or a row of cells, and may turn into the other.
   * @param {number} row
   * @param {unknown} item
   */
  #compareItem(row, item) {
    const before = this.#items[row];
    const cells = isList(item) ? item : asPair(item);
    if (cells) {
      if (typeof before === "number") this.#logEntry(row, NUMBER, NOTHING);
      const copy = Array.isArray(before) ? before : [];
      this.#compareRow(row, cells, copy);
      this.#items[row] = copy;
    } else {
      if (Array.isArray(before)) this.#compareRow(row, [], before);
      const value = pack(item);
      if (value !== before) this.#logEntry(row, NUMBER, value);
      this.#items[row] = value;
    }
  }

  /**
   * @param {number} row
   * @param {ArrayLike<unknown>} cells
   * @param {number[]} copy Brought up to date.
   */
  #compareRow(row, cells, copy) {
    const length = Math.min(cells.length, this.#mostCols);
    const longerLength = Math.max(length, copy.length);
    for (let col = 0; col < longerLength; col++) {
      const value = col < length ? pack(cells[col]) : NOTHING;
      if (value !== copy[col]) this.#logEntry(row, col, value);
      copy[col] = value;
    }
    if (copy.length > length) copy.length = length;
  }

  /**
   * @param {number} row
   * @param {number} col
   * @param {number} packed
   */
  #logEntry(row, col, packed) {
    this.#log.add(ENTRY, this.nameId, row, col, ...unpack(packed));
  }

  /**
   * @param {number} packedKey
   * @param {number} packed
   */
  #logKeyed(packedKey, packed) {
    this.#log.add(KEYED, this.nameId, ...unpack(packedKey), ...unpack(packed));
  }
}
