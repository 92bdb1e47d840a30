// Writes the languages in dist/run/. A kit is a script for the sandbox and the files that it needs.
// A page on file:// can load nothing but scripts, so each file travels gzipped, in Base64, in parts.

import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { commands, runLLVM } from "@yowasp/clang";
import { FLAGS, HEADER, PRECOMPILED } from "../www/runner/inside/clang-flags.js";
import { bundle } from "./esbuild.js";

const CACHE = "target/kits";
/** Small enough for a progress bar to move, and for the page to stay responsive. */
const PART_BYTES = 3 << 20;

/** @type {(folder: string, name: string) => Promise<[string, Buffer]>} */
const packagedFile = async (folder, name) => [
  name,
  await readFile(`node_modules/${folder}/${name}`),
];
/** @type {(folder: string, ...names: string[]) => Promise<[string, Buffer]>[]} */
const packaged = (folder, ...names) => names.map((name) => packagedFile(folder, name));
const FILES = {
  javascript: () => [],
  python: () => packaged("pyodide", "pyodide.asm.wasm", "python_stdlib.zip"),
  wasi: () => [],
  clang: () => [
    ...packaged("@yowasp/clang/gen", "llvm-resources.tar"),
    ...packaged("@yowasp/clang/gen", ...["", 2, 3, 4].map((part) => `llvm.core${part}.wasm`)),
    precompiledHeader(),
  ],
};

export async function writeKits() {
  await mkdir(CACHE, { recursive: true });
  const scripts = [];
  /** @type {Record<string, Record<string, string[]>>} */
  const parts = {};
  for (const [kit, files] of Object.entries(FILES)) {
    const script = await bundle(`www/runner/inside/${kit}.js`, {
      external: ["node:*", "ws"],
      // Pyodide and clang name their files by address, and the sandbox's `fetch` has them by name.
      define: { "import.meta.url": JSON.stringify("https://kit.invalid/") },
      // Pyodide reads the names of its classes.
      keepNames: true,
    });
    scripts.push(script);
    const packed = files().map(async (file) => pack(kit, ...(await file)));
    const source = `document.currentScript.made=${JSON.stringify(script.text)}`;
    const named = [["script", [await writePart(kit, source)]], ...(await Promise.all(packed))];
    parts[kit] = Object.fromEntries(named);
  }
  return { scripts, parts };
}

/** @param {string | Uint8Array} content */
const hashOf = (content) => createHash("sha256").update(content).digest("hex").slice(0, 12);

/**
 * Named by its content, so that no cache can mix two releases.
 * @type {(kit: string, source: string) => Promise<string>}
 */
export async function writePart(kit, source) {
  const name = `${kit}-${hashOf(source)}.js`;
  await writeFile(`dist/run/${name}`, source);
  return name;
}

/** @type {(kit: string, name: string, bytes: Buffer) => Promise<[string, string[]]>} */
async function pack(kit, name, bytes) {
  const zipped = await cached(bytes, () => promisify(gzip)(bytes, { level: 9 }));
  const parts = [];
  for (let start = 0; start < zipped.length; start += PART_BYTES) {
    const base64 = zipped.toString("base64", start, start + PART_BYTES);
    parts.push(await writePart(kit, `document.currentScript.made="${base64}"`));
  }
  return [name, parts];
}

/** @type {(key: string | Uint8Array, make: () => Promise<Uint8Array>) => Promise<Buffer>} */
async function cached(key, make) {
  const path = `${CACHE}/${hashOf(key)}`;
  if (!existsSync(path)) {
    // A build that is interrupted must leave no half of a file.
    await writeFile(`${path}.partial`, await make());
    await rename(`${path}.partial`, path);
  }
  return readFile(path);
}

/** @returns {Promise<[string, Buffer]>} */
async function precompiledHeader() {
  const command = [...FLAGS.cpp, "-x", "c++-header", "bits/stdc++.h", "-o", PRECOMPILED];
  const manifest = await readFile("node_modules/@yowasp/clang/package.json", "utf8");
  const bytes = await cached(JSON.stringify([manifest, command, HEADER]), async () => {
    console.error("Precompiling bits/stdc++.h");
    await runLLVM(undefined, {}, { fetchProgress() {} });
    const files = await commands["clang++"](command, HEADER, { decodeASCII: false });
    return /** @type {Uint8Array} */ (files?.[PRECOMPILED]);
  });
  return [PRECOMPILED, bytes];
}
