// The public JavaScript interface. Whatever is exported here must keep working in every release.

import instantiate, { keepPanicMessages } from "#wasm";
import bytes from "#wasm-bytes";

export { check, generate, Simulation, solve, Trace } from "#wasm";

/** @typedef {import("#wasm").Options} Options */
/** @typedef {import("#wasm").Recipe} Recipe */

/** @type {Promise<unknown> | undefined} */
let started;

/**
 * Starts the wasm module. Await it once before using anything else.
 * @returns {Promise<void>}
 */
export default async function init() {
  started ??= instantiate({ module_or_path: bytes }).then(keepPanicMessages);
  await started;
}
