// The page's side of a worker that runs one runtime. It makes calls, and ends those that take too long.

/** @import { Runtime } from "../languages.js" */
/** @import { RuntimeProgress, LoadedRuntime } from "./runtime-loader.js" */
/** @import { CallName, Calls, CallResult, Call } from "./protocol.js" */

/**
 * What a sandbox needs from its surroundings. runner.js has the browser's, and the tests have Node's.
 * @typedef {object} Host
 * @property {(runtime: Runtime, report: (progress: RuntimeProgress) => void) => Promise<LoadedRuntime | undefined>} loadRuntime
 * @property {(script: string, line: MessagePort, pulse: MessagePort) => () => void} startWorker
 *   It hands `line` to a new worker, and returns a function that ends that worker. On `pulse` it
 *   answers each message with null, and sends the message of any error that the worker throws.
 * @property {(seconds: number, action: () => void) => () => void} after It returns a function that cancels it.
 */

/**
 * @typedef {object} Connection
 * @property {MessagePort} line It carries the calls and their replies.
 * @property {MessagePort} pulse It tells a busy worker from one whose process has died.
 * @property {() => void} endWorker
 */

/**
 * - `missing`: the runtime could not be loaded.
 * - `broken`: the runtime itself failed, so this browser cannot run it.
 * - `timedOut`: the worker was still busy when its time was up.
 * - `killed`: its process had died by then, which happens when it runs out of memory.
 * - `stopped`: the page closed the sandbox.
 * @typedef {"missing" | "broken" | "timedOut" | "killed" | "stopped"} Cause
 */

/** This only ends a runtime that hangs, so it leaves room for a slow phone to compile clang. */
const START_SECONDS = 180;

/** A process that is only busy answers the pulse within this long. One that does not has died. */
export const PULSE_SECONDS = 3;

/** The sandbox gave no answer, and is closed. */
export class NoAnswer extends Error {
  /**
   * @param {Cause} why
   * @param {string} [detail]
   */
  constructor(why, detail = "") {
    super(detail);
    this.why = why;
  }
}

export class Sandbox {
  #runtime;
  #host;
  /**
   * It is kept after the sandbox closes, so that starting again fetches nothing.
   * @type {LoadedRuntime | undefined}
   */
  #loaded;
  /** @type {Connection | undefined} */
  #connection;
  /**
   * It rejects the loading or the call that is under way, if there is one.
   * @type {((error: NoAnswer) => void) | undefined}
   */
  #rejectWork;

  /**
   * @param {Runtime} runtime
   * @param {Host} host
   */
  constructor(runtime, host) {
    this.#runtime = runtime;
    this.#host = host;
  }

  get isOpen() {
    return this.#connection !== undefined;
  }

  /**
   * Loads the runtime and starts its worker, unless the sandbox is open already.
   * @param {(progress: RuntimeProgress) => void} report
   */
  async start(report) {
    if (this.isOpen) return;
    this.#loaded ??= await this.#unlessClosed(this.#host.loadRuntime(this.#runtime, report));
    if (!this.#loaded) throw new NoAnswer("missing");

    const line = new MessageChannel();
    const pulse = new MessageChannel();
    const endWorker = this.#host.startWorker(this.#loaded.script, line.port2, pulse.port2);
    this.#connection = { line: line.port1, pulse: pulse.port1, endWorker };
    await this.call("start", this.#loaded.files, START_SECONDS);
  }

  /**
   * Only one call may be under way at a time.
   * @template {CallName} Name
   * @param {Name} name
   * @param {Calls[Name]["given"]} given
   * @param {number} seconds After this long, the sandbox is closed.
   * @returns {Promise<Calls[Name]["result"]>}
   * @throws {NoAnswer}
   */
  async call(name, given, seconds) {
    if (!this.#connection) throw new NoAnswer("stopped");
    const { line, pulse } = this.#connection;
    const stopCounting = this.#closeAfter(seconds, pulse);
    try {
      const reply = await this.#unlessClosed(exchange(line, { name, given }));
      if ("result" in reply) return reply.result;
      this.close();
      throw new NoAnswer("broken", reply.error);
    } finally {
      stopCounting();
    }
  }

  /** Ends what the sandbox is doing, if anything. An idle one stays ready. */
  stop() {
    if (this.#rejectWork) this.close();
  }

  /**
   * @param {Cause} [why]
   * @param {string} [detail]
   */
  close(why = "stopped", detail = "") {
    if (this.#connection) {
      this.#connection.endWorker();
      this.#connection.line.close();
      this.#connection.pulse.close();
      this.#connection = undefined;
    }
    this.#rejectWork?.(new NoAnswer(why, detail));
  }

  /**
   * This is one long timer, because a hidden tab runs a repeating one only once a minute.
   * @param {number} seconds
   * @param {MessagePort} pulse
   * @returns {() => void} A function that stops the count.
   */
  #closeAfter(seconds, pulse) {
    let isOverdue = false;
    /** @param {MessageEvent<string | null>} event */
    pulse.onmessage = ({ data: workerError }) => {
      if (workerError !== null) this.close("broken", workerError);
      else if (isOverdue) this.close("timedOut");
    };
    let cancel = this.#host.after(seconds, () => {
      isOverdue = true;
      pulse.postMessage(null);
      cancel = this.#host.after(PULSE_SECONDS, () => this.close("killed"));
    });
    return () => {
      isOverdue = false;
      cancel();
    };
  }

  /**
   * Waits for `work`, but rejects as soon as the sandbox is closed.
   * @template Result
   * @param {Promise<Result>} work
   * @returns {Promise<Result>}
   */
  async #unlessClosed(work) {
    try {
      return await new Promise((resolve, reject) => {
        this.#rejectWork = reject;
        work.then(resolve, reject);
      });
    } finally {
      this.#rejectWork = undefined;
    }
  }
}

/**
 * @template {CallName} Name
 * @param {MessagePort} line
 * @param {Call<Name>} request
 * @returns {Promise<CallResult<Name>>}
 */
function exchange(line, request) {
  return new Promise((resolve) => {
    line.onmessage = (event) => resolve(event.data);
    line.postMessage(request);
  });
}
