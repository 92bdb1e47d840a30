// Compiles one program and runs it on inputs, in sandboxes that are started again when they must be.

import { compileC } from "./compiling-c.js";
import { NoAnswer } from "./sandbox.js";

/** @import { Language } from "../../common/languages.js" */
/** @import { RuntimeProgress } from "./runtime-loader.js" */
/** @import { Calls, CompileTask, Compiled, Ending, Executable, Run, TraceLimits, TraceOptions } from "./protocol.js" */
/** @import { Sandbox } from "./sandbox.js" */

/** @typedef {typeof import("../../app/engine.js").ask} Ask Whatever looks into a source is in Rust. */

/** The seconds that one run may take. The command allows the same by default. */
export const TIME_LIMIT = 10;

/**
 * These keep a log small enough to hold and to seek in.
 * @type {TraceLimits}
 */
export const TRACE_LIMITS = { steps: 1_000_000, words: 16_000_000, output: 1 << 20, seconds: 40 };

/** This only ends a compiler that hangs, so it leaves room for C++ on a slow phone. */
const COMPILE_SECONDS = 180;

const NON_BREAKING_SPACE = "\u00a0";

export class Toolchain {
  /** Whether runs find their input in `input.txt` too. */
  hasInputFile = false;
  #language;
  #compiler;
  #machine;
  #ask;
  /** @type {Executable | undefined} */
  #program;
  #isLoaded = false;

  /**
   * @param {Language} language
   * @param {Sandbox} compiler
   * @param {Sandbox} machine It runs what the compiler makes, and may be the same sandbox.
   * @param {Ask} ask
   */
  constructor(language, compiler, machine, ask) {
    this.#language = language;
    this.#compiler = compiler;
    this.#machine = machine;
    this.#ask = ask;
  }

  /** @param {(progress: RuntimeProgress) => void} report */
  loadLanguage(report) {
    return this.#compiler.start(report);
  }

  /**
   * @param {string} text
   * @param {{ language?: Language, isBundle?: boolean }} [how] A bundle of C programs is C++.
   * @returns {Promise<Compiled>}
   */
  async compile(text, { language = this.#language, isBundle = false } = {}) {
    // Code that is copied from a web page has non-breaking spaces.
    const source = text.replaceAll(NON_BREAKING_SPACE, " ");
    // A run that was lost has closed its sandbox, which may be the compiler's too.
    await this.#compiler.start(() => {});
    /** @param {CompileTask} given */
    const compile = (given) => this.#compiler.call("compile", given, COMPILE_SECONDS);
    const task = { source, language, isBundle };
    const isC = language === "c" || language === "cpp";
    const compiled = await (isC ? compileC(task, compile, this.#ask) : compile(task));
    if (compiled.program && !isBundle) {
      const more = await this.#ask("warningsAbout", source, language, compiled.messages);
      compiled.warnings = [...(compiled.warnings ?? []), ...more];
    }
    this.#program = compiled.program;
    this.#isLoaded = false;
    return compiled;
  }

  /** @param {string} input */
  run(input, seconds = TIME_LIMIT) {
    return this.#execute("run", { input, hasInputFile: this.hasInputFile }, seconds);
  }

  /** @param {TraceOptions & { input: string }} task */
  trace(task) {
    // The tracer stops itself between steps. The extra time is for a step that never ends.
    return this.#execute(
      "trace",
      { ...task, hasInputFile: this.hasInputFile },
      task.seconds + TIME_LIMIT,
    );
  }

  /**
   * @template {"run" | "trace"} Name
   * @param {Name} name
   * @param {Calls[Name]["given"]} given
   * @param {number} seconds
   * @returns {Promise<Run>}
   */
  async #execute(name, given, seconds) {
    await this.#loadProgram();
    try {
      const run = await this.#machine.call(name, given, seconds);
      if (run.isSpent) this.#machine.close();
      return run;
    } catch (error) {
      if (!(error instanceof NoAnswer)) throw error;
      if (error.why === "timedOut" || error.why === "killed") return lostRun(error.why);
      throw error;
    }
  }

  async #loadProgram() {
    if (this.#isLoaded && this.#machine.isOpen) return;
    if (this.#program === undefined) throw new Error("No program has been compiled.");
    await this.#machine.start(() => {});
    await this.#machine.call("load", this.#program, COMPILE_SECONDS);
    this.#isLoaded = true;
  }
}

/**
 * Stands for a run whose sandbox was closed, which loses all that the program printed.
 * @param {Ending} ending
 * @returns {Run}
 */
function lostRun(ending) {
  return { ending, milliseconds: 1000 * TIME_LIMIT, output: new Uint8Array(), errors: "" };
}
