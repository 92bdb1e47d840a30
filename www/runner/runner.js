// Compiles a program and runs it on inputs, in sandboxes that are replaced when they must be.

import { NoAnswer, Sandbox } from "./sandbox.js";

/**
 * @typedef {object} Run
 * @property {"finished" | "crashed" | "timedOut" | "flooded" | "tooDeep" | "unsupported"} ending
 * @property {number} milliseconds
 * @property {Uint8Array} output
 * @property {string} errors
 * @property {boolean} [readsFile] It opened `input.txt`, which a judge does not have.
 * @property {boolean} [isSpent] It left the sandbox unfit for another run.
 * @property {Log} [log] If it was traced.
 */

/** @typedef {{ words: Int32Array, names: string[], texts: string[], isCapped: boolean }} Log */
/**
 * @typedef {{ input: string, rows: number, cols: number, wanted: string[] | null }} Tracing `wanted` names the lists to follow.
 * @typedef {Tracing & typeof TRACE_LIMITS} TraceTask
 */

export const TRACE_LIMITS = { steps: 1_000_000, words: 16_000_000, output: 1 << 20, seconds: 40 };

/**
 * @typedef {object} Compiled
 * @property {unknown} [program] None if it does not compile.
 * @property {string} messages
 * @property {boolean} [isUnsupported] What failed here may well compile on a judge.
 */

export const TIME_LIMIT = 10;
const COMPILE_SECONDS = 180;

/** C and C++ run apart from their compiler, so that a time-out does not cost a new one. */
const KITS_OF = {
  python: ["python", "python"],
  javascript: ["javascript", "javascript"],
  c: ["clang", "wasi"],
  cpp: ["clang", "wasi"],
};

/** @typedef {keyof typeof KITS_OF} Runnable */

/** @type {Map<string, Sandbox>} */
const sandboxes = new Map();

export function stopAll() {
  for (const sandbox of sandboxes.values()) sandbox.stop();
}

export class Runner {
  #language;
  /** @type {Sandbox} */
  #compiler;
  /** @type {Sandbox} */
  #machine;
  /** @type {unknown} */
  #program;
  #isLoaded = false;

  /** @param {Runnable} language */
  constructor(language) {
    this.#language = language;
    // Only one language is held in memory.
    for (const [kit, sandbox] of sandboxes) {
      if (KITS_OF[language].includes(kit)) continue;
      sandbox.close();
      sandboxes.delete(kit);
    }
    [this.#compiler, this.#machine] = KITS_OF[language].map((kit) => {
      const sandbox = sandboxes.get(kit) ?? new Sandbox(kit);
      sandboxes.set(kit, sandbox);
      return sandbox;
    });
  }

  /** @param {(progress: import("./kit-loader.js").KitProgress) => void} report */
  loadLanguage(report) {
    return this.#compiler.start(report);
  }

  /** @type {(text: string) => Promise<Compiled>} */
  async compile(text) {
    // Code copied from a web page has non-breaking spaces.
    const given = { source: text.replaceAll("\u00a0", " "), language: this.#language };
    const compiled = await this.#compiler.call("compile", given, COMPILE_SECONDS);
    this.#program = compiled.program;
    return compiled;
  }

  /** @type {(task: string | TraceTask) => Promise<Run>} */
  async run(task) {
    if (!this.#isLoaded || !this.#machine.isOpen) {
      await this.#machine.start(() => {});
      await this.#machine.call("load", this.#program, COMPILE_SECONDS);
      this.#isLoaded = true;
    }
    try {
      const run = await (typeof task === "string"
        ? this.#machine.call("run", task, TIME_LIMIT)
        : this.#machine.call("trace", task, task.seconds + TIME_LIMIT));
      if (run.isSpent) this.#machine.close();
      return run;
    } catch (error) {
      const why = error instanceof NoAnswer && error.why;
      if (why !== "timedOut" && why !== "killed") throw error;
      const [ending, errors] =
        why === "killed" ? /** @type {const} */ (["crashed", "Out of memory"]) : [why, ""];
      return { ending, milliseconds: 1000 * TIME_LIMIT, output: new Uint8Array(), errors };
    }
  }
}
