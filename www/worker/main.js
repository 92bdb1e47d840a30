// The worker. It runs the page's commands one at a time, in the order they came.

import { XzReadableStream } from "xz-decompress";
import instantiate, { keepPanicMessages } from "#wasm";
import bytes from "#wasm-xz";
import { streamOf } from "../common/link-codec.js";
import { HeldBoard, warmUp } from "./board.js";
import { Clock } from "./clock.js";
import { makeCommands, SLOW_COMMANDS } from "./commands.js";
import { Viewport } from "./viewport.js";

/**
 * @typedef {object} Report
 * @property {number} patience How many seconds of silence may follow before the worker counts as dead.
 * @property {{ id: number, result: unknown }} [reply]
 * @property {import("./board.js").LoadPhase} [phase]
 * @property {import("./viewport.js").Status} [status]
 */

const USUAL_PATIENCE = 3;
/** A large board makes even a frame slow, so it adds a second of patience for this many cells. */
const CELLS_PER_SECOND = 1e6;
const SLOW_PATIENCE = 120;
/** By then the first picture is on show. */
const WARM_UP_MS = 700;

/** @param {Partial<Report>} report */
function post(report) {
  const patience = USUAL_PATIENCE + board.cells / CELLS_PER_SECOND;
  postMessage({ patience, ...report });
}

async function startWasm() {
  const unpacked = new XzReadableStream(streamOf(bytes));
  await instantiate({ module_or_path: await new Response(unpacked).arrayBuffer() });
  keepPanicMessages();
  setTimeout(warmUp, WARM_UP_MS);
}

/** @param {{ id: number, name: string, args: unknown[] }} message */
async function answer({ id, name, args }) {
  if (SLOW_COMMANDS.includes(name)) post({ patience: SLOW_PATIENCE });
  const result = await Reflect.get(commands, name)(...args);
  post({ reply: { id, result } });
}

const viewport = new Viewport(new Clock(), (status) => post({ status }));
const board = new HeldBoard(viewport, (phase) => post({ phase, patience: SLOW_PATIENCE }));
const commands = makeCommands(board, viewport);

let queue = startWasm();
addEventListener("message", ({ data }) => {
  // After a trap the instance is beyond use. The page hears of it and starts another worker.
  queue = queue.then(() => answer(data)).catch(reportError);
});
