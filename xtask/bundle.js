// Writes dist/: the page as one self-contained file, the editor and the languages, and the JS library.

import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { catalogue, initSync } from "#wasm";
import { bundle } from "./esbuild.js";
import { writeKits, writePart } from "./kits.js";
import { crates, notices, npmPackages, standardLibrary } from "./licences.js";

const WASM = "wasm32-unknown-unknown";
const inWasm = [...crates(WASM, "--no-default-features"), ...standardLibrary(WASM)];

/** @param {{ inputs: string[] }[]} bundles */
const noticesOf = (...bundles) =>
  notices([...inWasm, ...npmPackages(bundles.flatMap(({ inputs }) => inputs))]);

// The page's own thread runs no wasm, so it gets the catalogue as a module.
initSync({ module: await readFile("target/bindings/rollboard_bg.wasm") });
await writeFile(
  "target/bindings/catalogue.js",
  `/** @type {import("./rollboard.js").Catalogue} */
const catalogue = ${JSON.stringify(catalogue())};
export default catalogue;
`,
);

await rm("dist", { recursive: true, force: true });
for (const folder of ["dist/pkg", "dist/run"]) await mkdir(folder, { recursive: true });

const kits = await writeKits();
const wholeWorker = await bundle("www/worker/whole.js");
const editorStyle = await bundle("www/editor/editor.css");
const editor = await bundle("www/editor/main.js", {
  define: {
    KITS: JSON.stringify(kits.parts),
    WORKER_SOURCE: JSON.stringify(wholeWorker.text),
    EDITOR_STYLE: JSON.stringify(editorStyle.text),
  },
  conditions: ["editor"],
});
const EDITOR_PART = JSON.stringify(await writePart("editor", editor.text));
await writeFile("dist/run/licences.txt", noticesOf(wholeWorker, editor, ...kits.scripts));

// A page on file:// can load nothing, so even the worker travels inside it, as a string.
const worker = await bundle("www/worker/lean.js", { conditions: ["lean"] });
const WORKER_SOURCE = JSON.stringify(worker.text);
const script = await bundle("www/main.js", { define: { WORKER_SOURCE, EDITOR_PART } });
const style = await bundle("www/styles/index.css");
const licences = noticesOf(worker, script, style)
  .replaceAll("&", "&amp;")
  .replaceAll("<", "&lt;")
  .replaceAll(">", "&gt;");
const page = (await readFile("www/index.html", "utf8"))
  .replace(/^ +/gm, "")
  .replace("<!-- licences -->", () => licences)
  .replace('<link rel="stylesheet" href="styles/index.css">', () => `<style>${style.text}</style>`)
  .replace('<script src="main.js"></script>', () => `<script>${script.text}</script>`);
await writeFile("dist/index.html", page);

const banner = {
  js: "/*! rollboard, MIT. For the licences of all that it bundles, see licences.txt. */",
};
const library = await bundle("www/library/rollboard.js", { format: "esm", minify: false, banner });
await writeFile("dist/pkg/rollboard.js", library.text);
await writeFile("dist/pkg/licences.txt", noticesOf(library));
// The classes have Symbol.dispose, which a user's TypeScript may not know of otherwise.
const types = await readFile("target/bindings/rollboard.d.ts", "utf8");
await writeFile("dist/pkg/bindings.d.ts", `/// <reference lib="esnext.disposable" />\n${types}`);
const manifest = { type: "module", imports: { "#wasm": { types: "./bindings.d.ts" } } };
await writeFile("dist/pkg/package.json", `${JSON.stringify(manifest, null, 2)}\n`);
