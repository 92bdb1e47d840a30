// One script or style sheet as text, with the files that went into it.

import { build } from "esbuild";

/** @typedef {{ text: string, inputs: string[] }} Bundle */

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} [options]
 * @returns {Promise<Bundle>}
 */
export async function bundle(entry, options) {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    charset: "utf8",
    // gifenc's "browser" entry is CommonJS, from which nothing unused can be dropped.
    mainFields: ["module", "main"],
    target: ["es2022", "safari17.2"],
    loader: { ".wasm": "binary", ".xz": "binary", ".py": "text" },
    ...options,
    write: false,
    metafile: true,
  });
  const inputs = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
  return { text: outputFiles.map((file) => file.text).join(""), inputs };
}
