// Fetches a runtime from run/: the script for its sandbox, and the files that the script needs.

import { loadPart } from "../../basics/parts.js";

/** @import { Runtime } from "../languages.js" */

/**
 * @typedef {object} LoadedRuntime
 * @property {string} script
 * @property {Record<string, string[]>} files Each is gzipped, and cut into parts in Base64.
 */
/**
 * The first script of a runtime.
 * @typedef {object} RuntimeIndex
 * @property {string} script
 * @property {Record<string, string[]>} files For each, the names of the scripts that hold its parts.
 */
/** @typedef {{ done?: number, total?: number, isBeingBuilt?: boolean }} RuntimeProgress */

/** What `cargo xtask serve` answers for a runtime that it has not finished. */
const BEING_BUILT = "being built";
const RETRY_MS = 1000;

/**
 * @param {Runtime} runtime
 * @param {(progress: RuntimeProgress) => void} report It may throw, which ends the loading.
 * @returns {Promise<LoadedRuntime | undefined>} Undefined if a part cannot be had.
 */
export async function loadRuntime(runtime, report) {
  const index = await loadIndex(runtime, report);
  if (!index) return undefined;

  // Starting the sandbox counts as one more step.
  const total = Object.values(index.files).flat().length + 1;
  let done = 0;
  /** @type {LoadedRuntime["files"]} */
  const files = {};
  for (const [file, names] of Object.entries(index.files)) {
    files[file] = [];
    for (const name of names) {
      report({ done, total });
      const part = await loadPart(name);
      if (typeof part !== "string") return undefined;
      files[file].push(part);
      done++;
    }
  }
  report({ done, total });
  return { script: index.script, files };
}

/**
 * @param {Runtime} runtime
 * @param {(progress: RuntimeProgress) => void} report
 */
async function loadIndex(runtime, report) {
  let index = await loadPart(RUNTIMES[runtime]);
  while (index === BEING_BUILT) {
    report({ isBeingBuilt: true });
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    index = await loadPart(RUNTIMES[runtime]);
  }
  return /** @type {RuntimeIndex | undefined} */ (index);
}
