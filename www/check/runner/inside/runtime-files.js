// The files of a runtime, which the page hands over with `start`, since a sandbox can fetch nothing.
// This module replaces `fetch`, so it must be imported before any library that keeps a copy of it.

/** @import { RuntimeFiles } from "../protocol.js" */

/** @type {RuntimeFiles} */
let files = {};

// Pyodide and clang ask for their files by address.
globalThis.fetch = async (address) => {
  const path = String(address);
  return openRuntimeFile(path.slice(path.lastIndexOf("/") + 1));
};

/**
 * Offers the files while `start` runs, and lets go of them afterwards, as they are large.
 * @param {RuntimeFiles} given
 * @param {() => Promise<void>} start
 */
export async function withRuntimeFiles(given, start) {
  files = given;
  try {
    await start();
  } finally {
    files = {};
  }
}

/** @param {string} name */
export function openRuntimeFile(name) {
  const parts = files[name].values();
  const zipped = new ReadableStream({
    pull(stream) {
      const part = parts.next();
      if (part.done) stream.close();
      else stream.enqueue(fromBase64(part.value));
    },
  });
  const unzipped = zipped.pipeThrough(new DecompressionStream("gzip"));
  // Compiling wasm from a stream needs this type, and the other files' readers ignore it.
  return new Response(unzipped, { headers: { "Content-Type": "application/wasm" } });
}

/** @param {string} text */
function fromBase64(text) {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}
