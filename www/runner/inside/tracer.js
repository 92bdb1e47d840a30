// What an instrumented script calls. It logs the lines, variables and lists.

import * as log from "./log.js";
import { isContainer, pairIn, Table } from "./table.js";

const now = performance.now.bind(performance);

export class Tracer {
  #words = new log.Words();
  /** @type {Map<string, number>} */
  #names = new Map();
  /** @type {Map<string, number>} */
  #texts = new Map();
  /** @type {Map<string, Table>} */
  #tables = new Map();
  /** @type {{ line: number, hidden: [Table, unknown, number][] }[]} */
  #calls = [{ line: 0, hidden: [] }];
  #steps = 0;
  #printed = 0;
  #mayDiffer = false;
  #isCapped = false;
  #started = now();
  #limits;
  #busyLines;
  #session;

  /**
   * @param {Omit<import("../runner.js").TraceTask, "input">} limits
   * @param {Set<number>} busyLines
   * @param {import("./session.js").Session} session
   */
  constructor(limits, busyLines, session) {
    this.#limits = limits;
    this.#busyLines = busyLines;
    this.#session = session;
  }

  /** @param {number} line */
  step(line) {
    this.#begin(line);
    this.#calls[this.#calls.length - 1].line = line;
    this.#words.add(log.LINE, line);
  }

  /** @type {(line: number, name: string) => void} */
  enter(line, name) {
    this.#begin(0);
    this.#calls.push({ line, hidden: [] });
    this.#words.add(log.CALL, line, log.idIn(this.#names, name));
  }

  leave() {
    if (this.#session.ending) return;
    this.#settle();
    for (const [table, held, depth] of this.#calls.pop()?.hidden ?? []) {
      Object.assign(table, depth <= this.#calls.length ? { held, depth } : { depth });
    }
    const { line } = this.#calls[this.#calls.length - 1];
    this.#begin(line);
    this.#words.add(log.RETURN, line);
  }

  /** @type {<T>(value: T) => T} The other arguments have done their logging by now. */
  keep(value) {
    return value;
  }

  /** @type {(name: string, value: unknown) => void} */
  declare(name, value) {
    this.#log(log.LOCAL, name, this.bind(name, value, true));
  }

  /** @type {(name: string, value: unknown) => void} */
  assign(name, value) {
    this.#log(log.OUTER, name, this.bind(name, value));
  }

  /** @type {(name: string, value: unknown) => void} A list that is passed in keeps its own name. */
  receive(name, value) {
    const isKnown =
      typeof value === "object" && [...this.#tables.values()].some(({ held }) => held === value);
    this.#log(log.LOCAL, name, isKnown ? value : this.bind(name, value, true));
  }

  /** @type {<T>(name: string, value: T, isLocal?: boolean) => T} */
  bind(name, value, isLocal = false) {
    if (typeof value !== "object" || !isContainer(value)) return value;
    if (this.#limits.wanted?.includes(name) === false) return value;
    const table =
      this.#tables.get(name) ?? new Table(log.idIn(this.#names, name), this.#words, this.#limits);
    this.#tables.set(name, table);
    if (isLocal && table.depth !== this.#calls.length) {
      this.#calls.at(-1)?.hidden.push([table, table.held, table.depth]);
      table.depth = this.#calls.length;
    }
    table.held = value;
    this.#mayDiffer = true;
    return value;
  }

  /** @returns {import("../runner.js").Log} */
  finish() {
    this.#settle();
    const [names, texts] = [this.#names, this.#texts].map((known) => [...known.keys()]);
    return { words: this.#words.all(), names, texts, isCapped: this.#isCapped };
  }

  /** @type {(scope: number, name: string, value: any) => void} */
  #log(scope, name, value) {
    const id = log.idIn(this.#names, name);
    if (Number.isInteger(value) && Math.abs(value) < log.LARGEST) {
      this.#words.add(scope, id, value, log.NUMBER);
    } else if (Object(value) === value || value?.length >= 24) {
      this.#words.add(scope, id, ...(pairIn(value) ?? [0, log.ABSENT]));
    } else {
      const text = typeof value === "string" ? JSON.stringify(value) : String(value);
      this.#words.add(scope, id, log.idIn(this.#texts, text), log.TEXT);
    }
  }

  /** Logs what has changed since the last step began. */
  #settle() {
    if (this.#mayDiffer) for (const table of this.#tables.values()) table.compare();
    this.#mayDiffer = false;
    if (this.#printed === this.#session.printed) return;
    this.#printed = this.#session.printed;
    this.#words.add(log.PRINTED, this.#printed);
  }

  /** @param {number} line */
  #begin(line) {
    this.#settle();
    this.#mayDiffer = this.#busyLines.has(line);
    const { steps, words, output, seconds } = this.#limits;
    this.#isCapped ||=
      ++this.#steps > steps || this.#words.length > words || this.#printed > output;
    this.#isCapped ||= this.#steps % 1024 === 0 && now() - this.#started > 1000 * seconds;
    if (this.#isCapped) this.#session.halt("finished");
  }
}
