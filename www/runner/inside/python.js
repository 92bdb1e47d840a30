// Python, on Pyodide. Its whole memory is put back before each run, so nothing carries over, and an
// interpreter that overflows the browser's stack or exits lives again in a few milliseconds.

import "./serve.js";
import { loadPyodide } from "pyodide";
// @ts-expect-error It has no types.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lockFile from "pyodide/pyodide-lock.json";
import harness from "./harness.py";
import { serve } from "./serve.js";
import { MOST_MEMORY, Session } from "./session.js";
import tracer from "./tracer.py";

const HOME = "/work";

/**
 * Emscripten's module. Pyodide's own calls would refuse to go on after an overflow.
 * @type {any}
 */
let machine;
/** @typedef {{ memory: Uint8Array, stack: number }} Snapshot */
/** @type {Record<"bare" | "loaded", Snapshot>} */
const snapshots = Object.create(null);
let session = new Session();
let source = "";

/** @returns {Snapshot} */
const snapshot = () => ({
  memory: machine.HEAPU8.slice(0, machine._sbrk(0)),
  stack: machine.stackSave(),
});

/** @type {(from: Snapshot, call: string, input?: string) => void} */
function execute({ memory, stack }, call, input = "") {
  machine.HEAPU8.set(memory);
  machine.stackRestore(stack);
  renewFiles(input);
  session = new Session();
  try {
    machine._PyRun_SimpleString(machine.stringToNewUTF8(`import harness; harness.${call}`));
  } catch (error) {
    const { name, status } = Object(error);
    if (name === "ExitStatus") session.end(status ? "crashed" : "finished");
    else session.fail(error);
  }
}

/** @param {string} input */
function renewFiles(input) {
  const { FS } = machine;
  for (const stream of FS.streams) if (stream) FS.close(stream);
  for (const folder of [HOME, "/tmp"]) {
    const { node } = FS.lookupPath(folder);
    for (const child of Object.values(node.contents)) FS.destroyNode(child);
    node.contents = Object.create(null);
  }
  FS.chdir(HOME);
  FS.writeFile("main.py", source);
  // Standard input is a file, as some ask for its size.
  for (const path of ["/tmp/stdin", "input.txt"]) FS.writeFile(path, input);
  FS.open("/dev/stdin", "r");
  for (const path of ["/dev/stdout", "/dev/stderr"]) FS.open(path, "w");
}

async function start() {
  // Pyodide takes a worker in which this works for one that cannot load it.
  Reflect.set(globalThis, "importScripts", undefined);
  // A program's crash is no error of the page's.
  console.error = console.warn = () => {};
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 2 ** 16 > MOST_MEMORY) throw new RangeError();
    return grow.call(this, pages);
  };
  const pyodide = await loadPyodide({
    indexURL: import.meta.url,
    createPyodideModule,
    lockFileContents: JSON.stringify({ info: lockFile.info, packages: {} }),
    env: { HOME, PYTHONINSPECT: "" },
  });
  machine = Reflect.get(pyodide, "_module");
  const { FS, API } = machine;
  FS.writeFile(`${API.sitePackages}/harness.py`, harness);
  FS.writeFile(`${API.sitePackages}/tracer.py`, tracer);
  for (const [descriptor, name] of ["stdin", "stdout", "stderr"].entries()) {
    FS.unlink(`/dev/${name}`);
    if (descriptor === 0) FS.symlink("/tmp/stdin", "/dev/stdin");
    else FS.mkdev(`/dev/${name}`, outputDevice(descriptor));
  }
  const open = FS.open;
  /** @type {(path: unknown, ...how: unknown[]) => unknown} */
  FS.open = (path, ...how) => {
    session.readsFile ||= String(path).endsWith("input.txt");
    return open(path, ...how);
  };
  execute(snapshot(), "adapt()");
  snapshots.bare = snapshot();
}

/** @param {number} descriptor */
function outputDevice(descriptor) {
  const device = machine.FS.makedev(99, descriptor);
  machine.FS.registerDevice(device, {
    /** @type {(stream: unknown, heap: Int8Array, start: number, length: number) => number} */
    write(_, heap, start, length) {
      session.write(descriptor, new Uint8Array(heap.buffer, start, length));
      return length;
    },
  });
  return device;
}

serve({
  start,
  /** @type {(given: { source: string }) => import("../runner.js").Compiled} */
  compile(given) {
    source = given.source;
    execute(snapshots.bare, "compile_program()");
    const { ending, errors } = session;
    return { program: ending ? undefined : source, messages: errors };
  },
  /** @param {string} program */
  load(program) {
    source = program;
    execute(snapshots.bare, "load()");
    snapshots.loaded = snapshot();
  },
  /** @param {string} input */
  run(input) {
    execute(snapshots.loaded, "run()", input);
    // Python's own guard of the browser's stack.
    if (session.errors.includes("RecursionError: Stack overflow")) session.ending = "tooDeep";
    return session.result();
  },
  /** @type {(given: import("../runner.js").TraceTask) => import("../runner.js").Run} */
  trace({ input, ...limits }) {
    execute(snapshots.loaded, `run(${JSON.stringify(JSON.stringify(limits))})`, input);
    const { FS } = machine;
    if (!FS.analyzePath("/tmp/names").exists) return session.result();
    const log = JSON.parse(FS.readFile("/tmp/names", { encoding: "utf8" }));
    const words = new Int32Array(FS.readFile("/tmp/words").buffer);
    return { ...session.result(), log: { ...log, words } };
  },
});
