// Fetches a kit from run/: the script for its sandbox, and the files that the script needs.

import { loadPart } from "../basics/parts.js";

/** @import { Kit } from "../common/languages.js" */

/**
 * @typedef {object} LoadedKit
 * @property {string} script
 * @property {Record<string, string[]>} files Each is gzipped, and cut into parts in Base64.
 */
/**
 * The first script of a kit.
 * @typedef {object} KitIndex
 * @property {string} script
 * @property {Record<string, string[]>} files For each, the names of the scripts that hold its parts.
 */
/** @typedef {{ done?: number, total?: number, isBeingBuilt?: boolean }} KitProgress */

/** What `cargo xtask serve` answers for a kit that it has not finished. */
const BEING_BUILT = "being built";
const RETRY_MS = 1000;

/**
 * @param {Kit} kit
 * @param {(progress: KitProgress) => void} report It may throw, which ends the loading.
 * @returns {Promise<LoadedKit | undefined>} Undefined if a part cannot be had.
 */
export async function loadKit(kit, report) {
  const index = await loadIndex(kit, report);
  if (!index) return undefined;

  // Starting the sandbox counts as one more step.
  const total = Object.values(index.files).flat().length + 1;
  let done = 0;
  /** @type {LoadedKit["files"]} */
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
 * @param {Kit} kit
 * @param {(progress: KitProgress) => void} report
 */
async function loadIndex(kit, report) {
  let index = await loadPart(KITS[kit]);
  while (index === BEING_BUILT) {
    report({ isBeingBuilt: true });
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    index = await loadPart(KITS[kit]);
  }
  return /** @type {KitIndex | undefined} */ (index);
}
