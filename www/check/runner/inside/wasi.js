// The runtime that runs what clang made. Each run gets a new instance, and so fresh memory.

import {
  ConsoleStdout,
  Directory,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
} from "@bjorn3/browser_wasi_shim";
import { Execution, encoder, STDERR, STDOUT } from "./execution.js";
import { makeChecks } from "./overruns.js";
import { serve } from "./serve.js";

/** A processor calls a function through a pointer of another type, and wasm refuses to. */
const WRONG_SIGNATURE = /signature/;

/** @type {WebAssembly.Module} */
let program;

// This runtime has no files, and nothing to prepare.
serve({ start() {}, load, run });

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function load(bytes) {
  program = await WebAssembly.compile(bytes);
}

/** @param {import("../protocol.js").RunTask} task */
async function run({ input: text, hasInputFile }) {
  const execution = new Execution();
  const input = encoder.encode(text);
  const descriptors = [
    new OpenFile(new File(input)),
    outputStream(execution, STDOUT),
    outputStream(execution, STDERR),
    workingFolder(execution, input, hasInputFile),
  ];
  const wasi = new WASI(["main"], [], descriptors, { debug: false });
  const checks = makeChecks(execution, () => wasi.inst.exports.memory.buffer);
  const imports = { wasi_snapshot_preview1: wasi.wasiImport, env: checks };
  const instance = await WebAssembly.instantiate(program, imports);
  try {
    const status = wasi.start(/** @type {Parameters<WASI["start"]>[0]} */ (instance));
    execution.exit(status);
  } catch (error) {
    if (WRONG_SIGNATURE.test(String(error))) execution.end("unsupported", String(error));
    else execution.fail(error);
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
 * The folder is also the root, so it has the input as both `dev/stdin` and `/dev/stdin`.
 * @param {Execution} execution
 * @param {Uint8Array} input
 * @param {boolean} hasInputFile
 */
function workingFolder(execution, input, hasInputFile) {
  const descriptors = new Directory([["0", new File(input)]]);
  const devices = new Directory([
    ["stdin", new File(input)],
    ["fd", descriptors],
  ]);
  const processes = new Directory([["self", new Directory([["fd", descriptors]])]]);
  const { contents } = new Directory([
    ["dev", devices],
    ["proc", processes],
  ]);
  if (hasInputFile) contents.set("input.txt", new File(input));
  const folder = new PreopenDirectory(".", contents);
  const open = folder.path_open.bind(folder);
  folder.path_open = (flags, path, ...how) => {
    if (path.endsWith("input.txt")) execution.readsFile = true;
    return open(flags, path, ...how);
  };
  return folder;
}
