// The public JavaScript interface. Whatever is exported here must keep working in every release.

import instantiate, * as wasm from "#wasm";
import bytes from "#wasm-bytes";

/** @typedef {import("#wasm").Options} Options */
/** @typedef {import("#wasm").Recipe} Recipe */
/** @typedef {import("#wasm").Simulation} Simulation */
/** @typedef {import("#wasm").Trace} Trace */

/** @type {Promise<void> | undefined} */
let started;
let isReady = false;

/**
 * Starts the wasm module. Await it once before using anything else.
 * @returns {Promise<void>}
 */
export default async function init() {
  started ??= instantiate({ module_or_path: bytes }).then(wasm.keepPanicMessages);
  await started;
  isReady = true;
}

export const check = afterInit(wasm.check);
export const generate = afterInit(wasm.generate);
export const solve = afterInit(wasm.solve);
export const Simulation = untilFreed(afterInit(wasm.Simulation));
export const Trace = untilFreed(afterInit(wasm.Trace));

/**
 * @param {string} code
 * @param {string} message
 * @returns {never}
 */
function refuse(code, message) {
  throw Object.assign(new Error(message), { code });
}

/**
 * A proxy keeps the name, and for a class `instanceof` and `extends`.
 * @template {Function} T
 * @param {T} target
 * @returns {T}
 */
function afterInit(target) {
  const early = () => refuse("not-initialised", `Await init() before using ${target.name}.`);
  return new Proxy(target, {
    apply: (...call) => (isReady ? Reflect.apply(...call) : early()),
    construct: (...call) => (isReady ? Reflect.construct(...call) : early()),
  });
}

/**
 * Wasm would refuse a freed object too, but each throw from inside it leaks some of its stack.
 * @template {Function} T
 * @param {T} Class
 * @returns {T}
 */
function untilFreed(Class) {
  const { prototype, name } = Class;
  for (const key of Reflect.ownKeys(prototype).filter((key) => key !== "constructor")) {
    const { get, value } = Object.getOwnPropertyDescriptor(prototype, key) ?? {};
    const guarded = new Proxy(get ?? value, {
      apply(member, self, values) {
        // wasm-bindgen zeroes this on freeing.
        if (self.__wbg_ptr) return Reflect.apply(member, self, values);
        if (key !== "free" && key !== Symbol.dispose)
          refuse("freed", `This ${name} has been freed.`);
      },
    });
    Object.defineProperty(prototype, key, get ? { get: guarded } : { value: guarded });
  }
  prototype.constructor = Class;
  return Class;
}
