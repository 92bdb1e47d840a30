// The list or map that a name holds, beside a copy of the part that can be on the board.

import { ABSENT, ENTRY, KEYED, LARGEST, NUMBER } from "./log.js";

/** An entry is kept as one number, so that comparing allocates nothing. Pairs lie above the rest. */
const [PAIRS, PART, NOTHING] = [2 ** 43, 2 ** 20, -Infinity];

/** @type {(value: any) => boolean} */
const isList = (value) => Array.isArray(value) || ArrayBuffer.isView(value);
/** @param {unknown} value */
const isPart = (value) => Number.isInteger(value) && Math.abs(Number(value)) < PART;

/** @param {any} value */
export const isContainer = (value) =>
  isList(value) || [Map, Set, Object].includes(value?.constructor);

/** @type {(value: any) => number[] | undefined} Such as `[1, 2]` or `{ r: 1, c: 2 }`. */
export function pairIn(value) {
  if (typeof value !== "object" || !value) return;
  const parts = isList(value) ? value : Object.values(value);
  return parts.length === 2 && isPart(parts[0]) && isPart(parts[1])
    ? [parts[0], parts[1]]
    : undefined;
}

/** @param {any} value */
function packed(value) {
  if (typeof value === "number")
    return value > LARGEST ? LARGEST : value < -LARGEST ? -LARGEST : value | 0;
  if (typeof value === "boolean") return Number(value);
  const pair = pairIn(typeof value === "string" ? numbersIn(value) : value);
  if (pair) return PAIRS + (pair[0] + PART) * 2 * PART + pair[1] + PART;
  return isList(value) ? value.length : NOTHING;
}

/** @param {string} text Such as "3,4". */
const numbersIn = (text) => /^\W?(\d+)[,_:-](\d+)\W?$/.exec(text)?.slice(1).map(Number);

/** @param {number} code */
function unpacked(code) {
  if (code < PAIRS) return code === NOTHING ? [0, ABSENT] : [code, NUMBER];
  return [Math.floor((code - PAIRS) / (2 * PART)) - PART, (code % (2 * PART)) - PART];
}

export class Table {
  /** @type {any} */
  held = [];
  /** Of the open call that owns it. */
  depth = Infinity;
  /** @type {(number | number[])[]} */
  #rows = [];
  /** @type {Map<number, number>} */
  #keyed = new Map();
  #name;
  #words;
  #grid;

  /**
   * @param {number} name
   * @param {import("./log.js").Words} words
   * @param {{ rows: number, cols: number }} grid
   */
  constructor(name, words, grid) {
    this.#name = name;
    this.#words = words;
    this.#grid = grid;
  }

  compare() {
    const { held } = this;
    this.#compareList(isList(held) ? held : []);
    if (!isList(held))
      this.#compareKeyed(held.constructor === Object ? Object.entries(held) : held.entries());
    else if (this.#keyed.size > 0) this.#compareKeyed([]);
  }

  /** @param {Iterable<any[]>} entries */
  #compareKeyed(entries) {
    const [old, now, { rows, cols }] = [this.#keyed, new Map(), this.#grid];
    for (const [key, value] of entries) {
      const code = packed(/^\d+$/.test(typeof key === "string" ? key : "") ? Number(key) : key);
      if (code !== NOTHING) now.set(code, this.held instanceof Set ? 1 : packed(value));
      if (now.size > (rows + 2) * (cols + 2)) break;
    }
    /** @type {(key: number, code: number) => void} */
    const log = (key, code) =>
      this.#words.add(KEYED, this.#name, ...unpacked(key), ...unpacked(code));
    for (const [key, code] of now) if (old.get(key) !== code) log(key, code);
    for (const key of old.keys()) if (!now.has(key)) log(key, NOTHING);
    this.#keyed = now;
  }

  /** @param {ArrayLike<any>} list */
  #compareList(list) {
    const [old, { rows, cols }] = [this.#rows, this.#grid];
    const length = Math.min(list.length, (rows + 2) * (list[0]?.length > 3 ? 1 : cols + 2));
    for (let row = 0; row < length || row < old.length; row++) {
      const item = row < length ? list[row] : undefined;
      const items = isList(item) ? item : pairIn(item);
      const before = old[row];
      if (items) {
        if (typeof before === "number") this.#log(row, NUMBER, NOTHING);
        old[row] = this.#compareRow(row, items, Array.isArray(before) ? before : []);
      } else {
        if (Array.isArray(before)) this.#compareRow(row, [], before);
        old[row] = packed(item);
        if (old[row] !== before) this.#log(row, NUMBER, packed(item));
      }
    }
    if (old.length > length) old.length = length;
  }

  /** @type {(row: number, items: ArrayLike<any>, old: number[]) => number[]} */
  #compareRow(row, items, old) {
    const length = Math.min(items.length, this.#grid.cols + 2);
    for (let col = 0; col < length || col < old.length; col++) {
      const code = col < length ? packed(items[col]) : NOTHING;
      if (code !== old[col]) this.#log(row, col, code);
      old[col] = code;
    }
    if (old.length > length) old.length = length;
    return old;
  }

  /** @type {(row: number, col: number, code: number) => void} */
  #log(row, col, code) {
    this.#words.add(ENTRY, this.#name, row, col, ...unpacked(code));
  }
}
