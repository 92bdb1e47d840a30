// Fetches a kit from run/: the script for its sandbox, and the files that the script needs.

import { loadPart } from "#page";

/** @import { Kit } from "../common/languages.js" */

/**
 * @typedef {object} LoadedKit
 * @property {string} script
 * @property {Record<string, string[]>} files Each is gzipped, and cut into parts in Base64.
 */
/** @typedef {{ done: number, total: number }} KitProgress */

/**
 * @param {Kit} kit
 * @param {(progress: KitProgress) => void} report It may throw, which ends the loading.
 * @returns {Promise<LoadedKit | undefined>} Undefined if a part cannot be had.
 */
export async function loadKit(kit, report) {
  // Starting the sandbox counts as one more step.
  const total = Object.values(KITS[kit]).flat().length + 1;
  let done = 0;
  /** @type {LoadedKit["files"]} */
  const files = {};
  for (const [file, names] of Object.entries(KITS[kit])) {
    files[file] = [];
    for (const name of names) {
      report({ done, total });
      const part = await loadPart(name);
      if (!part) return undefined;
      files[file].push(part);
      done++;
    }
  }
  report({ done, total });
  const { script, ...others } = files;
  return { script: script[0], files: others };
}
