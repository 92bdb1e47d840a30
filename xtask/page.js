// Writes the page as one self-contained file, and beside it in dist/run/ the editor and the notices.

import { mkdir, readFile, writeFile } from "node:fs/promises";
import { catalogue, initSync } from "#wasm";
import { bundle } from "./esbuild.js";
import { planKits } from "./kit-plans.js";
import { noticesOf, noticesWithWasm } from "./notices.js";
import { RUN_FOLDER, removeParts, writePart } from "./parts.js";

const BINDINGS = "target/bindings";

const wasm = await readFile(`${BINDINGS}/rollboard_bg.wasm`);
await writeCatalogue(wasm);

await mkdir(RUN_FOLDER, { recursive: true });
const kits = await planKits();
const editor = await bundle("www/editor/main.js");
await removeParts("editor");
const editorPart = await writePart("editor", editor.text);
const inRun = [editor, ...kits.map(({ script }) => script)];
await writeFile(`${RUN_FOLDER}/licences.txt`, noticesOf(inRun));

// A page on file:// can load nothing, so even the worker travels inside it, as a string.
const worker = await bundle("www/worker/main.js");
const script = await bundle("www/main.js", {
  define: {
    WORKER_SOURCE: JSON.stringify(worker.text),
    RELEASE_ADDRESS: JSON.stringify(process.env.ROLLBOARD_RELEASE ?? ""),
    EDITOR_PART: JSON.stringify(editorPart),
    KITS: JSON.stringify(Object.fromEntries(kits.map(({ name, index }) => [name, index]))),
  },
});
const style = await bundle("www/styles/index.css");
const licences = escaped(noticesWithWasm([worker, script, style]));
const page = (await readFile("www/index.html", "utf8"))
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

/** @param {string} text */
function escaped(text) {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}
