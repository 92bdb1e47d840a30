// What the page uses to run programs. It keeps the sandboxes of one language from job to job.

import { SUPPORT } from "../languages.js";
import { startInFrame } from "./frame.js";
import { loadRuntime } from "./runtime-loader.js";
import { Sandbox } from "./sandbox.js";
import { Toolchain } from "./toolchain.js";

export { NoAnswer } from "./sandbox.js";
export { TIME_LIMIT } from "./toolchain.js";

/** @import { Language } from "#wasm" */
/** @import { Runtime } from "../languages.js" */
/** @typedef {import("./protocol.js").Run} Run */

/** @type {import("./sandbox.js").Host} */
const BROWSER = { loadRuntime, startWorker: startInFrame, after };

/** Most tasks of the search for a fix take less. */
const SECONDS_OF_GRACE = 2;

/** @type {Map<Runtime, Sandbox>} */
const sandboxes = new Map();

/** Runs one program in the page's sandboxes. */
export class Runner extends Toolchain {
  /**
   * @param {Language} language It must be one that has runtimes.
   * @param {import("./toolchain.js").Ask} ask
   */
  constructor(language, ask) {
    const { runtimes } = SUPPORT[language];
    if (!runtimes) throw new Error(`The page cannot run ${language}.`);
    // A language takes hundreds of megabytes, so only one is held in memory.
    closeAllBut([runtimes.compiler, runtimes.machine]);
    super(language, sandboxFor(runtimes.compiler), sandboxFor(runtimes.machine), ask);
  }
}

/** @param {Language} language */
export function isLoaded(language) {
  const { runtimes } = SUPPORT[language];
  return Boolean(runtimes && sandboxes.get(runtimes.compiler)?.isOpen);
}

/** Ends whatever is being loaded, compiled or run. */
export function stopAll() {
  for (const sandbox of sandboxes.values()) sandbox.stop();
}

/**
 * Gives a task that is no longer wanted a moment to end by itself, which saves starting its language again.
 * @param {Promise<unknown>} task
 */
export async function stopUnlessSoonOver(task) {
  const cancel = after(SECONDS_OF_GRACE, stopAll);
  await Promise.allSettled([task]);
  cancel();
}

/** @param {Runtime} runtime */
function sandboxFor(runtime) {
  let sandbox = sandboxes.get(runtime);
  if (!sandbox) {
    sandbox = new Sandbox(runtime, BROWSER);
    sandboxes.set(runtime, sandbox);
  }
  return sandbox;
}

/** @param {Runtime[]} kept */
function closeAllBut(kept) {
  for (const [runtime, sandbox] of sandboxes) {
    if (kept.includes(runtime)) continue;
    sandbox.close();
    sandboxes.delete(runtime);
  }
}

/** @type {import("./sandbox.js").Host["after"]} */
function after(seconds, action) {
  const timer = setTimeout(action, 1000 * seconds);
  return () => clearTimeout(timer);
}
