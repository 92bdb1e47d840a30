// The page's own toolchain, sandboxes and runtimes, with Node's threads in place of the browser's frames.

import { readdirSync, readFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { Worker } from "node:worker_threads";
import { gzipSync } from "node:zlib";
import { test as base, expect } from "@playwright/test";
import { SUPPORT } from "../../www/check/languages.js";
import { prepare } from "../../www/check/runner/preparing.js";
import { Sandbox } from "../../www/check/runner/sandbox.js";
import { Toolchain } from "../../www/check/runner/toolchain.js";
import { clangFiles } from "../../xtask/clang-files.js";
import { bundleRuntime } from "../../xtask/runtime-plans.js";
import { ask } from "./in-process.js";

export { expect };

// Node 20 dies when it takes this optimisation back, which thousands of runs in one sandbox bring about.
setFlagsFromString("--no-turbo-inline-js-wasm-calls");

const FOLDERS = { python: "node_modules/pyodide", clang: "node_modules/@yowasp/clang/gen" };
/** A browser's worker has about this stack, and at least this heap. */
const WORKER_LIMITS = { stackSizeMb: 1, maxOldGenerationSizeMb: 2048 };

/** A sandbox's host, in which no time passes unless a test says so. */
export class NodeHost {
  /** Set this to false, and the sandbox's process seems to have died. */
  answersPulse = true;
  #timer;
  #onCall;

  async loadRuntime(runtime) {
    return { script: (await bundleRuntime(runtime)).text, files: await filesOf(runtime) };
  }

  startWorker(script, line, pulse) {
    const worker = new Worker(new URL("runtime-worker.js", import.meta.url), {
      workerData: { script, line },
      transferList: [line],
      resourceLimits: WORKER_LIMITS,
      execArgv: ["--no-warnings"],
    });
    worker.on("error", (error) => pulse.postMessage(String(error)));
    pulse.onmessage = () => {
      if (this.answersPulse) pulse.postMessage(null);
    };
    return () => worker.terminate();
  }

  after(secondsLeft, action) {
    this.#timer = { secondsLeft, action };
    this.#onCall?.();
    return () => {
      this.#timer = undefined;
    };
  }

  /** Waits for a call to be under way, and lets this many of its seconds pass. */
  async pass(seconds) {
    if (!this.#timer) {
      await new Promise((resolve) => {
        this.#onCall = resolve;
      });
    }
    for (let second = 0; second < seconds; second++) {
      if (this.#timer && --this.#timer.secondsLeft === 0) this.#timer.action();
      // Both ends of the pulse are in this thread, so each way takes one turn of its event loop.
      for (let turn = 0; turn < 3; turn++) await new Promise(setImmediate);
    }
  }
}

async function filesOf(runtime) {
  const folder = FOLDERS[runtime];
  if (!folder) return {};
  const files = runtime === "clang" ? await clangFiles() : {};
  for (const name of readdirSync(folder)) {
    if (/\.(wasm|zip|tar)$/.test(name)) files[name] = readFileSync(`${folder}/${name}`);
  }
  return Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, packed(bytes)]));
}

const packed = (bytes) => [gzipSync(bytes, { level: 0 }).toString("base64")];

/** Each runtime is started when it is first needed, and then serves all the tests of this process. */
class Runtimes {
  host = new NodeHost();
  #sandboxes = new Map();

  /** Gives the compiler's result, and the toolchain that runs the program. */
  async compile(language, source, problem = "balls") {
    const { compiler, machine } = SUPPORT[language].runtimes;
    const toolchain = new Toolchain(language, this.#sandbox(compiler), this.#sandbox(machine), ask);
    await toolchain.loadLanguage(() => {});
    return { toolchain, ...(await prepare(toolchain, problem, source)) };
  }

  /** Gives the toolchain of a program that must compile. */
  async load(language, source) {
    const { toolchain, program, messages } = await this.compile(language, source);
    expect(program, messages).toBeDefined();
    return toolchain;
  }

  /** Gives the run, with its output as text in `printed`. */
  async run(language, source, input = "") {
    const toolchain = await this.load(language, source);
    const run = await toolchain.run(input);
    return { ...run, printed: textOf(run) };
  }

  /** Ends whatever a failed test has left running. */
  stop() {
    for (const sandbox of this.#sandboxes.values()) sandbox.stop();
  }

  close() {
    for (const sandbox of this.#sandboxes.values()) sandbox.close();
  }

  #sandbox(runtime) {
    if (!this.#sandboxes.has(runtime))
      this.#sandboxes.set(runtime, new Sandbox(runtime, this.host));
    return this.#sandboxes.get(runtime);
  }
}

export const textOf = (run) => new TextDecoder().decode(run.output);

export const test = base.extend({
  sharedRuntimes: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
    async ({}, use) => {
      const runtimes = new Runtimes();
      await use(runtimes);
      runtimes.close();
    },
    { scope: "worker" },
  ],
  async runtimes({ sharedRuntimes }, use) {
    // The test that comes first also waits for its runtime to start.
    base.slow();
    await use(sharedRuntimes);
    sharedRuntimes.host.answersPulse = true;
    sharedRuntimes.stop();
  },
});
