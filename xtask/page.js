// Writes the page as one self-contained file, and beside it in dist/run/ the editor and the notices.

import { mkdir, readFile, writeFile } from "node:fs/promises";
import { catalogue, initSync } from "#wasm";
import { bundle } from "./esbuild.js";
import { noticesOf, noticesWithWasm } from "./notices.js";
import { RUN_FOLDER, removeParts, writePart } from "./parts.js";
import { planRuntimes } from "./runtime-plans.js";

const BINDINGS = "target/bindings";

const wasm = await readFile(`${BINDINGS}/rollboard_bg.wasm`);
await writeCatalogue(wasm);

await mkdir(RUN_FOLDER, { recursive: true });
const runtimes = await planRuntimes();
const editor = await bundle("www/check/editor/main.js");
await removeParts("editor");
const editorPart = await writePart("editor", editor.text);
const inRun = [editor, ...runtimes.map(({ script }) => script)];
await writeFile(`${RUN_FOLDER}/licences.txt`, noticesOf(inRun));

// A page on file:// can load nothing, so even the worker travels inside it, as a string.
const worker = await bundle("www/worker/main.js");
const script = await bundle("www/main.js", {
  define: {
    WORKER_SOURCE: JSON.stringify(worker.text),
    RELEASE_ADDRESS: JSON.stringify(process.env.ROLLBOARD_RELEASE ?? ""),
    EDITOR_PART: JSON.stringify(editorPart),
    RUNTIMES: JSON.stringify(Object.fromEntries(runtimes.map(({ name, index }) => [name, index]))),
  },
});
const style = await bundle("www/styles/index.css");
const licences = escaped(noticesWithWasm([worker, script, style]));
const checkParts = await readFile("www/check/parts.html", "utf8");
const page = (await readFile("www/index.html", "utf8"))
  .replace(/<!-- check: (\S+) -->/g, (_, id) => templateIn(checkParts, id))
  .replace(/^ +/gm, "")
  .replace("<!-- licences -->", () => licences)
  .replace('<link rel="stylesheet" href="styles/index.css">', () => `<style>${style.text}</style>`)
  .replace('<script src="main.js"></script>', () => `<script>${script.text}</script>`);
await writeFile("dist/index.html", page);

/**
 * The page's own thread runs no wasm, so it gets the catalogue as a module.
 * @param {Uint8Array<ArrayBuffer>} wasm
 */
async function writeCatalogue(wasm) {
  initSync({ module: wasm });
  const source = `/** @type {import("./rollboard.js").Catalogue} */
const catalogue = ${JSON.stringify(catalogue())};
export default catalogue;
`;
  await writeFile(`${BINDINGS}/catalogue.js`, source);
}

/** @type {(html: string, id: string) => string} */
function templateIn(html, id) {
  const [, fromItsStart] = html.split(`<template id="${id}">`);
  return fromItsStart.split("</template>")[0].trim();
}

/** @param {string} text */
function escaped(text) {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}
