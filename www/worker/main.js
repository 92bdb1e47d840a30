// The worker's mailbox: runs commands one at a time, in the order they came.

import instantiate from "#wasm";
import bytes from "#wasm-deflated";
import { commands, onStage, patience, SLOW_COMMANDS } from "./commands.js";
import { onStatus } from "./viewport.js";

/**
 * @typedef {object} Report
 * @property {number} patience How many seconds of silence may follow before the worker counts as dead.
 * @property {{ id: number, result: unknown }} [reply]
 * @property {import("./commands.js").Stage} [stage]
 * @property {import("./viewport.js").Status} [status]
 */

const SLOW_PATIENCE = 120;

/** @param {Partial<Report>} report */
const post = (report) => postMessage({ patience: patience(), ...report });

/** @type {Promise<unknown>} */
let queue = new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")))
  .arrayBuffer()
  .then((wasm) => instantiate({ module_or_path: wasm }));

onStatus((status) => post({ status }));
onStage((stage) => post({ stage, patience: SLOW_PATIENCE }));

addEventListener("message", ({ data: { id, name, args } }) => {
  queue = queue
    .then(async () => {
      if (SLOW_COMMANDS.includes(name)) post({ patience: SLOW_PATIENCE });
      const result = await Reflect.get(commands, name)(...args);
      post({ reply: { id, result } });
    })
    // After a trap the instance is beyond use. The page hears of it and starts another worker.
    .catch(reportError);
});
