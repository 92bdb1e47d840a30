// The kit that runs what clang made. Each run gets a new instance, and so fresh memory.

import {
  ConsoleStdout,
  Directory,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
} from "@bjorn3/browser_wasi_shim";
import { Execution, encoder, STDERR, STDOUT } from "./execution.js";
import { serve } from "./serve.js";

/** @type {WebAssembly.Module} */
let program;

// This kit has no files, and nothing to prepare.
serve({ start() {}, load, run });

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function load(bytes) {
  program = await WebAssembly.compile(bytes);
}

/** @param {string} text */
async function run(text) {
  const execution = new Execution();
  const input = encoder.encode(text);
  const descriptors = [
    new OpenFile(new File(input)),
    outputStream(execution, STDOUT),
    outputStream(execution, STDERR),
    workingFolder(execution, input),
  ];
  const wasi = new WASI(["main"], [], descriptors, { debug: false });
  const imports = { wasi_snapshot_preview1: wasi.wasiImport };
  const instance = await WebAssembly.instantiate(program, imports);
  try {
    const status = wasi.start(/** @type {Parameters<WASI["start"]>[0]} */ (instance));
    execution.exit(status);
  } catch (error) {
    execution.fail(error);
  }
  return execution.result();
}

/**
 * @param {Execution} execution
 * @param {number} descriptor
 */
function outputStream(execution, descriptor) {
  const stream = new ConsoleStdout((bytes) => execution.write(descriptor, bytes));
  // It passes for a file and not a terminal, so that the C library does not flush each line.
  stream.fd_fdstat_get = () => new OpenFile(new File([])).fd_fdstat_get();
  return stream;
}

/**
 * The folder is also the root, and has the input as `input.txt` and as `/dev/stdin`.
 * @param {Execution} execution
 * @param {Uint8Array} input
 */
function workingFolder(execution, input) {
  const inputFile = new File(input);
  inputFile.path_open = (...how) => {
    execution.readsFile = true;
    return new File(input).path_open(...how);
  };
  const devices = new Directory([["stdin", new File(input)]]);
  const folder = new Directory([
    ["input.txt", inputFile],
    ["dev", devices],
  ]);
  return new PreopenDirectory(".", folder.contents);
}
