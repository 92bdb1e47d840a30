// Stands in for Node's EventEmitter.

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
