// What the page uses to run programs. It keeps the sandboxes of one language from job to job.

import { LANGUAGES } from "../common/languages.js";
import { Driver } from "./driver.js";
import { startInFrame } from "./frame.js";
import { loadKit } from "./kit-loader.js";
import { Sandbox } from "./sandbox.js";

export { TIME_LIMIT, TRACE_LIMITS } from "./driver.js";
export { NoAnswer } from "./sandbox.js";

/** @import { Kit, Language } from "../common/languages.js" */
/** @typedef {import("./protocol.js").Run} Run */
/** @typedef {import("./protocol.js").Log} Log */

/** @type {import("./sandbox.js").Host} */
const BROWSER = { loadKit, startWorker: startInFrame, after };

/** Most tasks of the search for a mend take less. */
const SECONDS_OF_GRACE = 2;

/** @type {Map<Kit, Sandbox>} */
const sandboxes = new Map();

/** Runs one program in the page's sandboxes. */
export class Runner extends Driver {
  /**
   * @param {Language} language It must be one that has kits.
   * @param {import("./driver.js").Widen} widen
   */
  constructor(language, widen) {
    const { name, kits } = LANGUAGES[language];
    if (!kits) throw new Error(`The page cannot run ${name}.`);
    // A language takes hundreds of megabytes, so only one is held in memory.
    closeAllBut([kits.compiler, kits.machine]);
    super(language, sandboxFor(kits.compiler), sandboxFor(kits.machine), widen);
  }
}

/** @param {Language} language */
export function isLoaded(language) {
  const { kits } = LANGUAGES[language];
  return Boolean(kits && sandboxes.get(kits.compiler)?.isOpen);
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

/** @param {Kit} kit */
function sandboxFor(kit) {
  let sandbox = sandboxes.get(kit);
  if (!sandbox) {
    sandbox = new Sandbox(kit, BROWSER);
    sandboxes.set(kit, sandbox);
  }
  return sandbox;
}

/** @param {Kit[]} kept */
function closeAllBut(kept) {
  for (const [kit, sandbox] of sandboxes) {
    if (kept.includes(kit)) continue;
    sandbox.close();
    sandboxes.delete(kit);
  }
}

/** @type {import("./sandbox.js").Host["after"]} */
function after(seconds, action) {
  const timer = setTimeout(action, 1000 * seconds);
  return () => clearTimeout(timer);
}
