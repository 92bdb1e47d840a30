// The scripts in dist/run/. A page on file:// can load nothing but scripts, so each part is one.

import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";

export const RUN_FOLDER = "dist/run";
const CACHE = "target/runtimes";

/** @param {string | Uint8Array} content */
export const hashOf = (content) => createHash("sha256").update(content).digest("hex").slice(0, 12);

/**
 * A script that hands a value to the page; `loadPart` in www/basics/parts.js takes it.
 * @param {unknown} value
 */
export const scriptHolding = (value) => `document.currentScript.made=${JSON.stringify(value)}`;

/**
 * Names the part by its content, so that no cache can mix two releases, and gives that name.
 * @param {string} owner The editor or a runtime.
 * @param {string} source
 */
export async function writePart(owner, source) {
  const name = `${owner}-${hashOf(source)}.js`;
  await writeWhole(`${RUN_FOLDER}/${name}`, source);
  return name;
}

/** @param {string} owner */
export async function removeParts(owner) {
  for (const name of await readdir(RUN_FOLDER)) {
    if (name.startsWith(`${owner}-`)) await rm(`${RUN_FOLDER}/${name}`);
  }
}

/**
 * Neither a server nor the build after an interrupted one may find half of a file.
 * @param {string} path
 * @param {string | Uint8Array} content
 */
export async function writeWhole(path, content) {
  await writeFile(`${path}.partial`, content);
  await rename(`${path}.partial`, path);
}

/**
 * @param {string | Uint8Array} key All that the result depends on.
 * @param {() => Promise<Uint8Array>} make
 */
export async function cached(key, make) {
  const path = `${CACHE}/${hashOf(key)}`;
  await mkdir(CACHE, { recursive: true });
  if (!existsSync(path)) await writeWhole(path, await make());
  return readFile(path);
}
