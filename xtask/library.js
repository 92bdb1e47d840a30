// Writes the JS library in dist/pkg/. tsc adds the types of its entry afterwards.

import { mkdir, readFile, writeFile } from "node:fs/promises";
import { bundle } from "./esbuild.js";
import { noticesWithWasm } from "./notices.js";

const BANNER = "/*! rollboard, MIT. For the licences of all that it bundles, see licences.txt. */";

await mkdir("dist/pkg", { recursive: true });
const library = await bundle("www/library/rollboard.js", {
  format: "esm",
  minify: false,
  banner: { js: BANNER },
});
await writeFile("dist/pkg/rollboard.js", library.text);
await writeFile("dist/pkg/licences.txt", noticesWithWasm([library]));

// The classes have Symbol.dispose, which a user's TypeScript may not know of otherwise.
const types = await readFile("target/bindings/rollboard.d.ts", "utf8");
await writeFile("dist/pkg/bindings.d.ts", `/// <reference lib="esnext.disposable" />\n${types}`);
const manifest = { type: "module", imports: { "#wasm": { types: "./bindings.d.ts" } } };
await writeFile("dist/pkg/package.json", `${JSON.stringify(manifest, null, 2)}\n`);
