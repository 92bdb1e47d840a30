// Node's event loop: a run is over when nothing is left to wait for.

const setTimer = setTimeout.bind(globalThis);
const now = performance.now.bind(performance);
const { port1, port2 } = new MessageChannel();

/** Lets the promises that are ready run on. */
const turn = () =>
  new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });

/** @typedef {{ due: number, action: () => unknown, unref: () => void }} Timer */

export class Loop {
  /** @type {Timer[]} */
  #timers = [];
  #session;
  #crash;

  /**
   * @param {import("./session.js").Session} session
   * @param {(error: unknown) => void} crash
   */
  constructor(session, crash) {
    this.#session = session;
    this.#crash = crash;
  }

  /** @param {() => unknown} action */
  soon(action, delay = 0) {
    const timer = { due: now() + (delay || 0), action, unref: () => this.cancel(timer) };
    this.#timers.splice(this.#timers.findLastIndex(({ due }) => due <= timer.due) + 1, 0, timer);
    return timer;
  }

  /** @param {Timer} timer */
  cancel(timer) {
    this.#timers = this.#timers.filter((other) => other !== timer);
  }

  /** @param {() => void} last Runs once nothing else is left. */
  async drain(last) {
    for (let hasLeft = false; !this.#session.ending; ) {
      if (this.#timers.length === 0) {
        // A rejection that nothing handles is reported in a task of its own.
        await new Promise((resolve) => setTimer(resolve));
        if (hasLeft) return;
        hasLeft = true;
        this.soon(last);
      }
      const [{ due, action }] = this.#timers.splice(0, 1);
      if (due > now()) await new Promise((resolve) => setTimer(resolve, due - now()));
      try {
        if (!this.#session.ending) action();
      } catch (error) {
        this.#crash(error);
      }
      await turn();
    }
    // Ending a program inside a promise rejects it, which must not be held against the next run.
    await new Promise((resolve) => setTimer(resolve));
  }
}
