// The playback clock. A position between two ticks is a glide in progress.

const STEP_SECONDS = 0.4;

export class Player {
  position = 0;
  playing = false;
  /** Where the position comes to rest. */
  #goal = 0;

  /**
   * @param {number} lastTick
   * @param {number} tick
   */
  constructor(lastTick, tick) {
    this.lastTick = lastTick;
    this.seek(tick);
  }

  /** The tick that the controls show. */
  get tick() {
    return this.playing ? Math.ceil(this.position) : this.#goal;
  }

  get moving() {
    return this.position !== this.#goal;
  }

  /** @param {number} tick */
  seek(tick) {
    this.playing = false;
    this.position = this.#goal = this.#clamp(tick);
  }

  /** @param {1 | -1} direction */
  step(direction) {
    this.seek(this.tick);
    this.#goal = this.#clamp(this.#goal + direction);
  }

  /** Pausing finishes the glide under way. Playing from the end starts again. */
  toggle() {
    const playing = !this.playing;
    if (playing && this.tick === this.lastTick) this.position = 0;
    this.#goal = playing ? this.lastTick : this.tick;
    this.playing = playing && this.moving;
  }

  /**
   * @param {number} seconds
   * @param {number} speed Ticks a second.
   */
  advance(seconds, speed) {
    const distance = this.#goal - this.position;
    const reach = seconds * (this.playing ? speed : 1 / STEP_SECONDS);
    if (Math.abs(distance) <= reach) this.seek(this.#goal);
    else this.position += Math.sign(distance) * reach;
  }

  /** @param {number} tick */
  #clamp(tick) {
    return Math.max(0, Math.min(this.lastTick, Math.floor(tick) || 0));
  }
}
