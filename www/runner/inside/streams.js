// Node's standard input, and readline over it.

export class Emitter {
  /** @type {Record<string, Function[] | undefined>} */
  listeners = {};

  /** @type {(name: string, listener: Function) => this} */
  on(name, listener) {
    this.listeners[name] = [...(this.listeners[name] ?? []), listener];
    return this;
  }

  /** @type {(name: string, listener: Function) => this} */
  off(name, listener) {
    this.listeners[name] = this.listeners[name]?.filter((other) => other !== listener);
    return this;
  }

  /** @type {(name: string, listener: Function) => this} */
  once(name, listener) {
    const first = (/** @type {unknown[]} */ ...values) => {
      this.off(name, first);
      listener(...values);
    };
    return this.on(name, first);
  }

  /** @type {(name: string, ...values: unknown[]) => void} */
  emit(name, ...values) {
    for (const listener of this.listeners[name] ?? []) listener.apply(this, values);
  }

  addListener = this.on;
  removeListener = this.off;
}

/**
 * @param {string} input
 * @param {(encoding?: string) => unknown} contents The input, as text if there is an encoding.
 * @param {import("./loop.js").Loop} loop
 */
export function makeInput(input, contents, loop) {
  let [encoding, isRead, isFlowing] = ["", false, false];
  class Input extends Emitter {
    fd = 0;
    /** @type {(name: string, listener: Function) => this} @override */
    on(name, listener) {
      if (!isFlowing) loop.soon(() => this.flow());
      isFlowing = true;
      return super.on(name, listener);
    }
    flow() {
      this.emit("readable");
      if (!isRead) this.emit("data", contents(encoding));
      for (const name of ["end", "close"]) loop.soon(() => this.emit(name));
    }
    read() {
      const chunk = isRead ? null : contents(encoding);
      isRead = true;
      return chunk;
    }
    /** @param {string} name */
    setEncoding(name) {
      encoding = name;
      return this;
    }
    resume = () => this;
    pause = () => this;
    async *[Symbol.asyncIterator]() {
      yield contents(encoding);
    }
  }
  const stdin = new Input();

  class Lines extends Emitter {
    isClosed = false;
    /** @type {Function | undefined} */
    asking;
    /** @param {{ output?: { write: (text: string) => void } }} options */
    constructor({ output }) {
      super();
      this.output = output;
      stdin.on("end", () => this.close());
      stdin.on("data", () => {
        for (const line of input.trimEnd().split("\n")) {
          const answer = this.asking;
          this.asking = undefined;
          if (answer) answer(line);
          else this.emit("line", line);
        }
      });
    }
    /** @type {(prompt: string, answer?: Function) => Promise<unknown>} */
    question(prompt, answer) {
      this.output?.write(prompt);
      return new Promise((resolve) => {
        this.asking = answer ?? resolve;
      });
    }
    close() {
      if (this.isClosed) return;
      this.isClosed = true;
      this.emit("close");
    }
    setPrompt() {}
    pause = () => this;
    resume = () => this;
    async *[Symbol.asyncIterator]() {
      yield* input.trimEnd().split("\n");
    }
  }
  /** @param {ConstructorParameters<typeof Lines>[0]} options */
  const createInterface = (options) => new Lines(options);
  return { stdin, readline: { createInterface } };
}
