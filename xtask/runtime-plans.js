// What goes into each runtime. This much is quick to work out, so the page can name a runtime's first script
// before the runtime is made.

import { readFile } from "node:fs/promises";
import { bundle } from "./esbuild.js";
import { hashOf } from "./parts.js";

/** @import { Runtime } from "../www/check/languages.js" */

/**
 * @typedef {object} Contents
 * @property {string[]} files From npm's packages. The sandbox knows each by its last name.
 * @property {boolean} [hasClangFiles]
 */
/**
 * @typedef {object} Names
 * @property {string} name
 * @property {import("./esbuild.js").Bundle} script What runs in the sandbox.
 * @property {string} index The name of the script in run/ that holds it and lists the other parts.
 */
/** @typedef {Contents & Names} Plan */

/**
 * The quickest to make come first, since a visitor may be waiting.
 * @type {Record<Runtime, Contents>}
 */
const RUNTIMES = {
  javascript: { files: [] },
  wasi: { files: [] },
  python: { files: ["pyodide/pyodide.asm.wasm", "pyodide/python_stdlib.zip"] },
  clang: {
    files: [
      "@yowasp/clang/gen/llvm-resources.tar",
      "@yowasp/clang/gen/llvm.core.wasm",
      "@yowasp/clang/gen/llvm.core2.wasm",
      "@yowasp/clang/gen/llvm.core3.wasm",
      "@yowasp/clang/gen/llvm.core4.wasm",
    ],
    hasClangFiles: true,
  },
};

const PACKING_SCRIPTS = [
  "runtimes.js",
  "clang-files.js",
  "library-headers.js",
  "../src/check/command/tools/stdc++.h",
];

/** @param {string} name */
export function bundleRuntime(name) {
  return bundle(`www/check/runner/inside/${name}.js`, {
    external: ["node:*", "ws"],
    // The packages that stand in for Node would otherwise ask for the real one.
    mainFields: name === "javascript" ? ["browser", "module", "main"] : ["module", "main"],
    // Pyodide and clang name their files by address, and the sandbox's `fetch` has them by name.
    define: { "import.meta.url": JSON.stringify("https://runtime.invalid/") },
    // Pyodide reads the names of its classes.
    keepNames: true,
  });
}

export async function planRuntimes() {
  const versions = await readFile("package-lock.json", "utf8");
  const packing = await Promise.all(
    PACKING_SCRIPTS.map((name) => readFile(`xtask/${name}`, "utf8")),
  );
  /** @type {Plan[]} */
  const plans = [];
  for (const [name, contents] of Object.entries(RUNTIMES)) {
    const script = await bundleRuntime(name);
    const hash = hashOf(JSON.stringify([script.text, contents, versions, packing]));
    plans.push({ ...contents, name, script, index: `${name}-${hash}.js` });
  }
  return plans;
}
