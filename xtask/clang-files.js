// The files of the C++ runtime that the build makes itself: the patched headers, and one precompiled.

import { readFile } from "node:fs/promises";
import { commands, runLLVM } from "@yowasp/clang";
import { parseTar } from "nanotar";
import { FLAGS, HEADERS, PRECOMPILED } from "../www/check/runner/inside/clang-flags.js";
import { libraryHeaders } from "./library-headers.js";
import { cached } from "./parts.js";

const PACKAGE = "node_modules/@yowasp/clang";

/** @returns {Promise<Record<string, Buffer>>} */
export async function clangFiles() {
  const archive = parseTar(await readFile(`${PACKAGE}/gen/llvm-resources.tar`));
  const headers = libraryHeaders((header) => {
    return archive.find(({ name }) => name.endsWith(`include/c++/v1/${header}`))?.text ?? "";
  });

  const command = [...FLAGS.cpp, "-x", "c++-header", "headers/bits/stdc++.h", "-o", PRECOMPILED];
  const manifest = await readFile(`${PACKAGE}/package.json`, "utf8");
  const precompiled = await cached(JSON.stringify([manifest, command, headers]), async () => {
    console.error("Precompiling bits/stdc++.h");
    await runLLVM(undefined, {}, { fetchProgress() {} });
    const files = await commands["clang++"](command, headers, { decodeASCII: false });
    return /** @type {Uint8Array} */ (files?.[PRECOMPILED]);
  });
  return { [HEADERS]: Buffer.from(JSON.stringify(headers)), [PRECOMPILED]: precompiled };
}
