// What an instrumented script calls. It logs the lines, calls, variables and changes in lists.

import { now } from "../../execution.js";
import {
  ABSENT,
  CALL,
  LARGEST,
  LINE,
  LOCAL,
  LogWriter,
  NUMBER,
  OUTER,
  PRINTED,
  READ,
  RETURN,
  SHARED,
  TEXT,
} from "./log.js";
import { Table } from "./table.js";
import { asPair, isContainer, NOTHING, pack, unpack } from "./values.js";

/** @import { TraceOptions } from "../../../protocol.js" */
/** @import { Execution } from "../../execution.js" */

/**
 * @typedef {object} Call
 * @property {number} line
 * @property {{ table: Table, held: object, depth: number }[]} shadowed The tables whose names this
 *   call's locals have taken, each as it was before.
 */

/** Reading the clock is slow, so the limit of time is checked only this often. */
const STEPS_BETWEEN_CLOCK_CHECKS = 1024;
/** Strings of this many characters do not fit the panel of variables. */
const LONG_TEXT = 24;

export class Tracer {
  #log = new LogWriter();
  /**
   * All containers of one name share a table.
   * @type {Map<string, Table>}
   */
  #tables = new Map();
  /**
   * The first is the main program.
   * @type {Call[]}
   */
  #calls = [{ line: 0, shadowed: [] }];
  /**
   * The indexes of the reads that have begun and not ended.
   * @type {unknown[]}
   */
  #keys = [];
  #steps = 0;
  #printedBytes = 0;
  #tablesMayDiffer = false;
  #isCapped = false;
  #options;
  #deadline;
  #linesChangingLists;
  #execution;

  /**
   * @param {TraceOptions} options
   * @param {Set<number>} linesChangingLists
   * @param {Execution} execution
   */
  constructor(options, linesChangingLists, execution) {
    this.#options = options;
    this.#deadline = now() + 1000 * options.seconds;
    this.#linesChangingLists = linesChangingLists;
    this.#execution = execution;
  }

  /**
   * A line is about to run.
   * @param {number} line
   */
  step(line) {
    this.#beginStep(this.#linesChangingLists.has(line));
    this.#innermostCall().line = line;
    this.#log.add(LINE, line);
  }

  /**
   * A function has been called.
   * @param {number} line
   * @param {string} name
   */
  enter(line, name) {
    this.#beginStep(false);
    this.#calls.push({ line, shadowed: [] });
    this.#log.add(CALL, line, this.#log.nameId(name));
  }

  /** The innermost function has returned or thrown. */
  leave() {
    if (this.#execution.ending) return;
    this.#logChanges();
    const { shadowed } = this.#innermostCall();
    this.#calls.pop();
    for (const { table, held, depth } of shadowed) {
      table.depth = depth;
      // If no open call owns the name, the local list stays on show.
      if (depth <= this.#calls.length) table.held = held;
    }
    const { line } = this.#innermostCall();
    this.#beginStep(this.#linesChangingLists.has(line));
    this.#log.add(RETURN, line);
  }

  /**
   * A variable has been declared.
   * @param {string} name
   * @param {unknown} value
   */
  declare(name, value) {
    this.#follow(name, value, true);
    this.#logVariable(LOCAL, name, value);
  }

  /**
   * A variable has been assigned to. It may belong to any open call.
   * @param {string} name
   * @param {unknown} value
   */
  assign(name, value) {
    this.#follow(name, value, false);
    this.#logVariable(OUTER, name, value);
  }

  /**
   * A parameter has its value.
   * @param {string} name
   * @param {unknown} value
   */
  receive(name, value) {
    // A list that is passed in keeps the name that it has.
    if (!this.#isFollowed(value)) this.#follow(name, value, true);
    this.#logVariable(LOCAL, name, value);
  }

  /**
   * A field of an object has been given a value.
   * @template Value
   * @param {string} name
   * @param {Value} value
   */
  field(name, value) {
    this.#follow(name, value, false);
    return value;
  }

  /** A read such as `a[y][x]` begins. What this returns is handed to `read`. */
  beginRead() {
    return this.#keys.length;
  }

  /**
   * A read has worked out one of its indexes.
   * @template Key
   * @param {Key} key
   */
  key(key) {
    this.#keys.push(key);
    return key;
  }

  /**
   * A read has ended.
   * @template Value
   * @param {number} start
   * @param {Value} value
   * @param {unknown} container
   */
  read(start, value, container) {
    const keys = this.#keys.splice(start);
    const key = pack(keys.length === 1 ? keys[0] : keys);
    if (key === NOTHING || (keys.length > 1 && !asPair(keys))) return value;
    for (const table of this.#tables.values()) {
      if (table.held !== container) continue;
      this.#log.add(READ, table.nameId, ...unpack(key), ...this.#wordsOf(value));
    }
    return value;
  }

  /**
   * Returns its first argument. The others are calls of the tracer, which have run by now.
   * @template Value
   * @param {Value} value
   */
  first(value) {
    return value;
  }

  finish() {
    this.#logChanges();
    return this.#log.finish(this.#isCapped);
  }

  #innermostCall() {
    return this.#calls[this.#calls.length - 1];
  }

  /**
   * Ends the run instead, if it has reached a limit.
   * @param {boolean} mayChangeLists
   */
  #beginStep(mayChangeLists) {
    this.#logChanges();
    this.#tablesMayDiffer = mayChangeLists;
    this.#steps++;
    if (this.#isPastLimit()) this.#isCapped = true;
    // A program may catch the halt, and is then halted again at its next step.
    if (this.#isCapped) this.#execution.halt("finished");
  }

  #isPastLimit() {
    if (this.#steps > this.#options.steps) return true;
    if (this.#log.length > this.#options.words) return true;
    if (this.#printedBytes > this.#options.output) return true;
    return this.#steps % STEPS_BETWEEN_CLOCK_CHECKS === 0 && now() > this.#deadline;
  }

  /** Logs what has changed in the lists and the output since the last step began. */
  #logChanges() {
    if (this.#tablesMayDiffer) {
      for (const table of this.#tables.values()) table.logChanges();
      this.#tablesMayDiffer = false;
    }
    if (this.#printedBytes !== this.#execution.printedBytes) {
      this.#printedBytes = this.#execution.printedBytes;
      this.#log.add(PRINTED, this.#printedBytes);
    }
  }

  /** @param {unknown} value */
  #isFollowed(value) {
    if (typeof value !== "object") return false;
    for (const table of this.#tables.values()) {
      if (table.held === value) return true;
    }
    return false;
  }

  /**
   * Points the name's table at the value, if that is a container that is wanted.
   * @param {string} name
   * @param {unknown} value
   * @param {boolean} isLocal
   */
  #follow(name, value, isLocal) {
    if (!isContainer(value)) return;
    const { wanted } = this.#options;
    if (wanted && !wanted.includes(name)) return;

    let table = this.#tables.get(name);
    if (!table) {
      table = new Table(name, this.#options, this.#log);
      this.#tables.set(name, table);
    }
    if (isLocal && table.depth !== this.#calls.length) {
      this.#innermostCall().shadowed.push({ table, held: table.held, depth: table.depth });
      table.depth = this.#calls.length;
    }
    if (table.held !== value) {
      table.held = value;
      this.#logSharing(table);
    }
    this.#tablesMayDiffer = true;
  }

  /**
   * Logs each list whose cells change when this one's do.
   * @param {Table} table
   */
  #logSharing(table) {
    const firstRow = firstRowOf(table.held);
    for (const other of this.#tables.values()) {
      if (other === table) continue;
      const hasSameRows = firstRow && firstRow === firstRowOf(other.held);
      if (other.held === table.held || hasSameRows)
        this.#log.add(SHARED, table.nameId, other.nameId);
    }
  }

  /**
   * @param {number} scope LOCAL or OUTER.
   * @param {string} name
   * @param {unknown} value
   */
  #logVariable(scope, name, value) {
    const [first, second] = this.#wordsOf(value);
    this.#log.add(scope, this.#log.nameId(name), first, second);
  }

  /** @param {unknown} value */
  #wordsOf(value) {
    if (typeof value === "number" && Number.isInteger(value) && Math.abs(value) < LARGEST) {
      return [value, NUMBER];
    }
    const text = asShortText(value);
    if (text !== undefined) return [this.#log.textId(text), TEXT];
    return asPair(value) ?? [0, ABSENT];
  }
}

/** @param {object} container */
function firstRowOf(container) {
  const row = Array.isArray(container) ? container[0] : undefined;
  return Array.isArray(row) ? row : undefined;
}

/**
 * @param {unknown} value
 * @returns {string | undefined} Undefined for an object, a function or a long string.
 */
function asShortText(value) {
  if (typeof value === "function") return undefined;
  if (typeof value === "object" && value !== null) return undefined;
  if (typeof value !== "string") return String(value);
  return value.length < LONG_TEXT ? JSON.stringify(value) : undefined;
}
