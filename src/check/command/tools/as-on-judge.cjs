// Runs a program as Node on a judge's Linux would. Its arguments are the file and the stack's size in MiB.
// Windows and macOS fix the stack of a process, so the program gets a thread, which loads this file first.

const fs = require("node:fs");
const os = require("node:os");
const { Writable } = require("node:stream");
const { Worker, isMainThread } = require("node:worker_threads");

function startThread() {
  const [file, stackSize] = process.argv.slice(2);
  const thread = new Worker(file, {
    execArgv: ["--require", __filename],
    // It uses the descriptors itself, so these are to be neither passed on nor closed.
    stdin: true,
    stdout: true,
    stderr: true,
    resourceLimits: { stackSizeMb: Number(stackSize) },
  });
  thread.on("error", (error) => console.error(error));
  thread.on("exit", (status) => {
    process.exitCode = status;
  });
}

function passForLinux() {
  // The usual way to read input picks its file by these.
  Object.defineProperty(process, "platform", { value: "linux" });
  Object.defineProperty(os, "EOL", { value: "\n" });
  // A thread's own streams go through the main thread, and lose text on `process.exit()`.
  const stdin = fs.createReadStream("", { fd: 0, autoClose: false });
  Object.defineProperty(process, "stdin", { value: stdin });
  Object.defineProperty(process, "stdout", { value: streamTo(1) });
  Object.defineProperty(process, "stderr", { value: streamTo(2) });
}

/** @param {number} fd */
function streamTo(fd) {
  const stream = new Writable({
    write(bytes, _, done) {
      fs.writeFileSync(fd, bytes);
      done();
    },
  });
  return Object.assign(stream, { fd });
}

if (isMainThread) startThread();
else passForLinux();
