// Pyodide, with its whole memory put back before each call. So nothing carries over between runs, and
// an interpreter that has exited or overflowed the browser's stack lives again in a few milliseconds.

import { loadPyodide } from "pyodide";
// @ts-expect-error It has no types.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lockFile from "pyodide/pyodide-lock.json";
import { SUPPORT } from "../../../languages.js";
import { Execution, MOST_MEMORY, STDERR, STDOUT, tellsOfOverflow } from "../execution.js";
import { MUST_CALL_JAVASCRIPT } from "../stopping.js";
import differences from "./differences.py";
import harness from "./harness.py";
import log from "./log.py";
import reads from "./reads.py";
import table from "./table.py";
import tracer from "./tracer.py";
import unsupported from "./unsupported.py";

/** @import { Emscripten } from "./emscripten.d.ts" */
/** @typedef {{ memory: Uint8Array, stackPointer: number }} MemoryImage */

const HOME = "/home/pyodide";
/** Our modules are in a package, so that no name of theirs can meet a program's `import`. */
const PACKAGE = "_rollboard";
const MODULES = { differences, unsupported, harness, log, reads, table, tracer };
/** Standard input is a real file, because some programs ask for its size. */
const STDIN_FILE = "/tmp/stdin";
/** Any major number will do that Emscripten's own devices do not have. */
const OUTPUT_DEVICE_MAJOR = 99;
const SIGINT = 2;
const WASM_PAGE_BYTES = 2 ** 16;

export class Interpreter {
  /** We call Emscripten directly, since Pyodide's own calls refuse to go on after an overflow. */
  #emscripten;
  #execution = new Execution();
  #mostSeconds = Infinity;

  static async load() {
    prepareWorker();
    const pyodide = await loadPyodide({
      indexURL: import.meta.url,
      createPyodideModule,
      lockFileContents: JSON.stringify({ info: lockFile.info, packages: {} }),
      env: { HOME, PYTHONINSPECT: "" },
    });
    const interpreter = new Interpreter(Reflect.get(pyodide, "_module"));
    if (MUST_CALL_JAVASCRIPT) {
      // Python reads the first item of this buffer now and then, to see whether it is interrupted.
      const buffer = Object.defineProperty({}, 0, { get: () => interpreter.#signal(), set() {} });
      pyodide.setInterruptBuffer(/** @type {Int32Array} */ (buffer));
    }
    return interpreter;
  }

  /** @param {Emscripten} emscripten */
  constructor(emscripten) {
    this.#emscripten = emscripten;
    this.#installModules();
    this.#replaceStandardStreams();
    this.#noticeInputFile();
  }

  /** @returns {MemoryImage} */
  snapshot() {
    const usedBytes = this.#emscripten._sbrk(0);
    return {
      memory: this.#emscripten.HEAPU8.slice(0, usedBytes),
      stackPointer: this.#emscripten.stackSave(),
    };
  }

  /**
   * Goes back to a snapshot, with fresh files, and calls a function of harness.py.
   * @param {string} call Such as "run()".
   * @param {{ from: MemoryImage, source?: string, input?: string, hasInputFile?: boolean, mostSeconds?: number }} start
   */
  callHarness(
    call,
    { from, source = "", input = "", hasInputFile = false, mostSeconds = Infinity },
  ) {
    const emscripten = this.#emscripten;
    emscripten.HEAPU8.set(from.memory);
    emscripten.stackRestore(from.stackPointer);
    this.#renewFiles(source, input, hasInputFile);

    const execution = new Execution();
    this.#execution = execution;
    this.#mostSeconds = mostSeconds;
    try {
      const code = emscripten.stringToNewUTF8(`from ${PACKAGE} import harness; harness.${call}`);
      emscripten._PyRun_SimpleString(code);
    } catch (error) {
      // Emscripten throws an ExitStatus when Python exits.
      const { name, status } = Object(error);
      if (name === "ExitStatus") execution.end(status ? "crashed" : "finished");
      else if (isProgramsDoing(error)) execution.fail(error);
      else execution.end("unsupported", String(error));
    }
    return execution;
  }

  /** @param {string} path */
  readFile(path) {
    const { FS } = this.#emscripten;
    return FS.analyzePath(path).exists ? FS.readFile(path) : undefined;
  }

  #signal() {
    if (this.#execution.seconds <= this.#mostSeconds) return 0;
    this.#execution.end("timedOut");
    return SIGINT;
  }

  #installModules() {
    const { FS, API } = this.#emscripten;
    const folder = `${API.sitePackages}/${PACKAGE}`;
    FS.mkdir(folder);
    FS.writeFile(`${folder}/__init__.py`, "");
    for (const [name, source] of Object.entries(MODULES)) {
      FS.writeFile(`${folder}/${name}.py`, source);
    }
  }

  #replaceStandardStreams() {
    const { FS } = this.#emscripten;
    FS.unlink("/dev/stdin");
    FS.symlink(STDIN_FILE, "/dev/stdin");
    this.#replaceOutput("/dev/stdout", STDOUT);
    this.#replaceOutput("/dev/stderr", STDERR);
    FS.mkdir("/dev/fd");
    for (const [descriptor, name] of ["stdin", "stdout", "stderr"].entries()) {
      FS.symlink(`/dev/${name}`, `/dev/fd/${descriptor}`);
    }
  }

  /**
   * @param {string} path
   * @param {number} descriptor
   */
  #replaceOutput(path, descriptor) {
    const { FS } = this.#emscripten;
    const device = FS.makedev(OUTPUT_DEVICE_MAJOR, descriptor);
    FS.registerDevice(device, {
      write: (_stream, heap, start, length) => {
        this.#execution.write(descriptor, new Uint8Array(heap.buffer, start, length));
        return length;
      },
    });
    FS.unlink(path);
    FS.mkdev(path, device);
  }

  #noticeInputFile() {
    const { FS } = this.#emscripten;
    const { open } = FS;
    FS.open = (path, ...how) => {
      if (String(path).endsWith("input.txt")) this.#execution.readsFile = true;
      return open(path, ...how);
    };
  }

  /**
   * Files live outside the wasm memory, so a snapshot does not put them back.
   * @param {string} source
   * @param {string} input
   * @param {boolean} hasInputFile
   */
  #renewFiles(source, input, hasInputFile) {
    const { FS } = this.#emscripten;
    for (const stream of FS.streams) {
      if (stream) FS.close(stream);
    }
    for (const folder of [HOME, "/tmp"]) {
      const { node } = FS.lookupPath(folder);
      for (const child of Object.values(node.contents)) FS.destroyNode(child);
      node.contents = Object.create(null);
    }
    FS.chdir(HOME);
    FS.writeFile(SUPPORT.python.file, source);
    if (hasInputFile) FS.writeFile("input.txt", input);
    // Some judges run a program in `/`, so solutions also read `./dev/stdin`.
    FS.symlink("/dev", "dev");
    FS.writeFile(STDIN_FILE, input);
    // Nothing else is open, so these get the descriptors 0, 1 and 2.
    FS.open("/dev/stdin", "r");
    FS.open("/dev/stdout", "w");
    FS.open("/dev/stderr", "w");
  }
}

/**
 * A program can abort the interpreter, or fill the browser's stack. Any other throw is Pyodide's or ours.
 * @param {unknown} error
 */
function isProgramsDoing(error) {
  return (
    typeof error === "symbol" ||
    /abort|unreachable/i.test(String(error)) ||
    tellsOfOverflow(String(error))
  );
}

function prepareWorker() {
  // Pyodide refuses to start in a classic worker, which it recognises by this function.
  Reflect.set(globalThis, "importScripts", undefined);
  // Pyodide logs a program's crash, which is no error of the page's.
  console.error = () => {};
  console.warn = () => {};
  // When memory cannot grow, Python raises a MemoryError.
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * WASM_PAGE_BYTES > MOST_MEMORY) throw new RangeError();
    return grow.call(this, pages);
  };
}
