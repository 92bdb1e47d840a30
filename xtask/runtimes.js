// Writes the languages in dist/run/. A runtime is a script for the sandbox and the files that it needs.
// Each file travels gzipped, in Base64, in parts.

import { mkdir, readFile } from "node:fs/promises";
import { basename } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { clangFiles } from "./clang-files.js";
import { cached, RUN_FOLDER, removeParts, scriptHolding, writePart, writeWhole } from "./parts.js";
import { planRuntimes } from "./runtime-plans.js";

/** Small enough for a progress bar to move, and for the page to stay responsive. */
const PART_BYTES = 3 << 20;

await mkdir(RUN_FOLDER, { recursive: true });
for (const plan of await planRuntimes()) await writeRuntime(plan);

/** @param {import("./runtime-plans.js").Plan} plan */
async function writeRuntime({ name, script, index, files, hasClangFiles }) {
  await removeParts(name);
  // Started together, the files are compressed on other threads while the header compiles.
  const packing = files.map(async (path) => {
    const bytes = await readFile(`node_modules/${path}`);
    return [basename(path), await writeInParts(name, bytes)];
  });
  for (const [file, bytes] of Object.entries(hasClangFiles ? await clangFiles() : {})) {
    packing.push(writeInParts(name, bytes).then((parts) => [file, parts]));
  }
  const parts = Object.fromEntries(await Promise.all(packing));
  // The index comes last, since a page that finds it takes the runtime to be whole.
  await writeWhole(`${RUN_FOLDER}/${index}`, scriptHolding({ script: script.text, files: parts }));
}

/**
 * Gives the names of the parts.
 * @param {string} runtime
 * @param {Buffer} bytes
 */
async function writeInParts(runtime, bytes) {
  const zipped = await cached(bytes, () => promisify(gzip)(bytes, { level: 9 }));
  const names = [];
  for (let start = 0; start < zipped.length; start += PART_BYTES) {
    const base64 = zipped.toString("base64", start, start + PART_BYTES);
    names.push(await writePart(runtime, scriptHolding(base64)));
  }
  return names;
}
