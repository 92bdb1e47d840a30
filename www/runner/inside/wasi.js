// Runs what clang made, in a new instance each time.

import {
  ConsoleStdout,
  Directory,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
} from "@bjorn3/browser_wasi_shim";
import { serve } from "./serve.js";
import { Session } from "./session.js";

/** @type {WebAssembly.Module} */
let program;

serve({
  /** @param {Uint8Array<ArrayBuffer>} bytes */
  async load(bytes) {
    program = await WebAssembly.compile(bytes);
  },
  /** @param {string} text */
  async run(text) {
    const session = new Session();
    const input = new TextEncoder().encode(text);
    const file = new File(input);
    file.path_open = (...how) => {
      session.readsFile = true;
      return new File(input).path_open(...how);
    };
    const devices = new Directory([["stdin", new File(input)]]);
    const wasi = new WASI(
      ["main"],
      [],
      [
        new OpenFile(new File(input)),
        ...[1, 2].map((descriptor) => output(session, descriptor)),
        new PreopenDirectory(
          ".",
          new Directory([
            ["input.txt", file],
            ["dev", devices],
          ]).contents,
        ),
      ],
      { debug: false },
    );
    const instance = await WebAssembly.instantiate(program, {
      wasi_snapshot_preview1: wasi.wasiImport,
    });
    try {
      session.exit(wasi.start(/** @type {any} */ (instance)));
    } catch (error) {
      session.fail(error);
    }
    return session.result();
  },
});

/** @type {(session: Session, descriptor: number) => ConsoleStdout} */
function output(session, descriptor) {
  const stream = new ConsoleStdout((bytes) => session.write(descriptor, bytes));
  // It is no terminal, so the C library need not flush each line.
  stream.fd_fdstat_get = () => new OpenFile(new File([])).fd_fdstat_get();
  return stream;
}
