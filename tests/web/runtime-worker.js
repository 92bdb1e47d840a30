// Makes a thread of Node look enough like a browser's worker for a runtime's script to run in it.

import { runInThisContext } from "node:vm";
import { workerData } from "node:worker_threads";

const { script, line } = workerData;
const { Buffer, process } = globalThis;
const listeners = new Map();

function dispatch(type, fields) {
  listeners.get(type)?.({ ...fields, preventDefault() {} });
}

process.on("unhandledRejection", (reason) => dispatch("unhandledrejection", { reason }));
process.on("uncaughtException", (error) => {
  if (!listeners.has("error")) throw error;
  dispatch("error", { error });
});

// Node makes these when they are first read, which a runtime would take for a program's doing.
for (const name of Object.getOwnPropertyNames(globalThis)) Reflect.get(globalThis, name);
// With this, Pyodide and clang would read their files from the disk, and not as on the page.
delete globalThis.process;
Object.assign(globalThis, {
  self: globalThis,
  location: new URL("https://runtime.invalid/"),
  // Pyodide asks whether `self` is an instance of this.
  WorkerGlobalScope: Object,
  addEventListener: (type, listener) => listeners.set(type, listener),
  // Node 20's own is far too slow for a compiler's hundred megabytes.
  atob: (text) => Buffer.from(text, "base64").toString("latin1"),
});

runInThisContext(script, { filename: "runtime.js" });
dispatch("message", { ports: [line] });
