// The worker's mailbox: runs commands one at a time, in the order they came.

import instantiate, { keepPanicMessages } from "#wasm";
import bytes from "#wasm-deflated";
import { streamOf } from "../saving/link-codec.js";
import { HeldBoard, warmUp } from "./board.js";
import { Clock } from "./clock.js";
import { SLOW_COMMANDS } from "./commands.js";
import { Viewport } from "./viewport.js";

/**
 * @typedef {object} Report
 * @property {number} patience How many seconds of silence may follow before the worker counts as dead.
 * @property {{ id: number, result: unknown }} [reply]
 * @property {import("./board.js").LoadPhase} [phase]
 * @property {import("./viewport.js").Status} [status]
 */

const SLOW_PATIENCE = 120;
/** By then the first picture is on show. */
const WARM_UP_MS = 700;

/** @param {(board: HeldBoard, viewport: Viewport) => object} makeCommands */
export function serve(makeCommands) {
  /** @type {(report: Partial<Report>) => void} */
  const post = (report) => postMessage({ patience: 3 + board.cells / 1e6, ...report });

  /** @type {Promise<unknown>} */
  let queue = new Response(streamOf(bytes).pipeThrough(new DecompressionStream("deflate")))
    .arrayBuffer()
    .then((wasm) => instantiate({ module_or_path: wasm }))
    .then(keepPanicMessages);

  const viewport = new Viewport(new Clock(), (status) => post({ status }));
  const board = new HeldBoard(viewport, (phase) => post({ phase, patience: SLOW_PATIENCE }));
  const commands = makeCommands(board, viewport);

  queue.then(() => setTimeout(warmUp, WARM_UP_MS));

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
}
