// One frame loop for any number of viewports. It runs only while something is changing.

/** @typedef {{ drawFrame(time: number): void }} Drawer */

const LINGER_MS = 100;

export class Clock {
  /** @type {Set<Drawer>} */
  #stale = new Set();
  #isTicking = false;
  #lastChange = 0;

  /** @param {Drawer} drawer */
  request(drawer) {
    this.#stale.add(drawer);
    if (!this.#isTicking) requestAnimationFrame(this.#onTick);
    this.#isTicking = true;
  }

  /**
   * Keeps asking for frames a little after the last change. A request made only once the next change
   * has come would often miss its frame, and a drag would stutter.
   * @param {number} time
   */
  #onTick = (time) => {
    const stale = [...this.#stale];
    this.#stale.clear();
    if (stale.length > 0) this.#lastChange = time;
    for (const drawer of stale) drawer.drawFrame(time);
    this.#isTicking = time - this.#lastChange < LINGER_MS;
    if (this.#isTicking) requestAnimationFrame(this.#onTick);
  };
}
