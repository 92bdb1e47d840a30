// Stands in for Node's event loop, in which a run is over when nothing is left to wait for.

import { now } from "../../execution.js";

/** @import { Execution } from "../../execution.js" */

/**
 * @typedef {object} Timer
 * @property {number} due
 * @property {() => unknown} action
 * @property {() => void} unref In Node, this lets the program end without waiting for the timer.
 */

// It is taken now, because the program's own `setTimeout` replaces it.
const setRealTimeout = setTimeout.bind(globalThis);
const channel = new MessageChannel();

export class EventLoop {
  /**
   * They are in the order in which they are due.
   * @type {Timer[]}
   */
  #timers = [];
  #execution;
  #crash;

  /**
   * @param {Execution} execution
   * @param {(error: unknown) => void} crash Given whatever an action throws.
   */
  constructor(execution, crash) {
    this.#execution = execution;
    this.#crash = crash;
  }

  /**
   * @param {() => unknown} action
   * @param {number} [milliseconds]
   */
  schedule(action, milliseconds) {
    const due = now() + (milliseconds || 0);
    /** @type {Timer} */
    const timer = { due, action, unref: () => this.cancel(timer) };
    const previous = this.#timers.findLastIndex((other) => other.due <= due);
    this.#timers.splice(previous + 1, 0, timer);
    return timer;
  }

  /** @param {Timer} timer */
  cancel(timer) {
    this.#timers = this.#timers.filter((other) => other !== timer);
  }

  /** @param {() => void} exit Called once nothing else is left to do. */
  async runToEnd(exit) {
    await this.#runTimers();
    if (this.#execution.ending) return;
    this.schedule(exit);
    await this.#runTimers();
  }

  async #runTimers() {
    while (!this.#execution.ending) {
      const timer = this.#timers.shift();
      if (!timer) break;
      const wait = timer.due - now();
      if (wait > 0) await sleep(wait);
      try {
        if (!this.#execution.ending) timer.action();
      } catch (error) {
        this.#crash(error);
      }
      await letPromisesRun();
    }
    // An unhandled rejection is reported in a task of its own, which must come within this run.
    await sleep(0);
  }
}

/** @param {number} milliseconds */
function sleep(milliseconds) {
  return new Promise((resolve) => setRealTimeout(resolve, milliseconds));
}

/** A message arrives after all the promises that are ready, and without a timer's least delay. */
function letPromisesRun() {
  return new Promise((resolve) => {
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(null);
  });
}
