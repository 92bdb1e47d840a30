// The page's line to the worker. If the worker dies, this starts another.

import { notify } from "../basics/notice.js";
import { owned } from "../basics/signals.js";
import { receiveStatus } from "./playback.js";

/** @typedef {ReturnType<typeof import("../worker/commands.js").makeCommands>} Commands */

const [loadPhase, setLoadPhase] = owned(
  /** @type {import("../worker/board.js").LoadPhase | null} */ (null),
);

export { loadPhase };

/** A worker that dies this often within a minute will not do better next time. */
const MOST_DEATHS = 5;
const STARTUP_PATIENCE = 30;

class WorkerLost extends Error {}
/** The user stopped the worker, so its task must not be tried again. */
export class Cancelled extends WorkerLost {}

/** @type {Worker | null} */
let worker = null;
/** @type {Map<number, { resolve: (result: any) => void, reject: (error: Error) => void }>} */
const waiting = new Map();
let lastId = 0;
/** The address of the worker's script, which holds a copy of it until it is revoked. */
let address = "";
/** Seconds of silence left. They are counted, not timed, so that a sleeping laptop is no death. */
let patience = STARTUP_PATIENCE;
/** @type {number[]} */
let deaths = [];
/** @type {() => void} */
let onReplaced;

/** @param {() => void} restore Called when a new worker needs the board again. */
export function startEngine(restore) {
  onReplaced = restore;
  spawn();
  // A worker that is killed says nothing, so it has to be asked.
  setInterval(checkPulse, 1000);
}

function checkPulse() {
  patience--;
  if (patience < 0) replace();
  else send("ping");
}

/**
 * Rejects with `WorkerLost` if the worker dies first.
 * @template {keyof Commands} Name
 * @param {Name} name
 * @param {Parameters<Commands[Name]>} args
 * @returns {Promise<Awaited<ReturnType<Commands[Name]>>>}
 */
export function ask(name, ...args) {
  return new Promise((resolve, reject) => {
    if (!worker) return reject(new WorkerLost());
    lastId++;
    waiting.set(lastId, { resolve, reject });
    const handed = args
      .flat()
      .filter((arg) => arg instanceof OffscreenCanvas || arg instanceof ArrayBuffer);
    worker.postMessage({ id: lastId, name, args }, handed);
  });
}

/**
 * Makes work on this thread end with the worker's, so that Cancel stops it too.
 * @template T
 * @param {Promise<T>} work
 * @returns {Promise<T>}
 */
export function unlessStopped(work) {
  const id = ++lastId;
  return new Promise((resolve, reject) => {
    waiting.set(id, { resolve, reject });
    work.then(resolve, reject).finally(() => waiting.delete(id));
  });
}

/**
 * For commands that need no answer.
 * @template {keyof Commands} Name
 * @param {Name} name
 * @param {Parameters<Commands[Name]>} args
 */
export function send(name, ...args) {
  ask(name, ...args).catch(ignoreLoss);
}

/**
 * The user is told of a lost worker once, by a notice.
 * @param {unknown} error
 */
export function ignoreLoss(error) {
  if (!(error instanceof WorkerLost)) throw error;
}

function spawn() {
  address = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
  worker = new Worker(address);
  // WebKit reads the script later, so the address must last until the worker is heard from.
  worker.addEventListener("message", () => URL.revokeObjectURL(address), { once: true });
  patience = STARTUP_PATIENCE;
  worker.onerror = replace;
  /** @param {MessageEvent<import("../worker/main.js").Report>} event */
  worker.onmessage = ({ data }) => {
    patience = data.patience;
    if (data.status) receiveStatus(data.status);
    if (data.phase || data.reply) setLoadPhase(data.phase ?? null);
    if (!data.reply) return;
    waiting.get(data.reply.id)?.resolve(data.reply.result);
    waiting.delete(data.reply.id);
  };
  // A canvas can be handed over only once.
  for (const used of document.querySelectorAll("canvas[data-pane]")) {
    const canvas = /** @type {HTMLCanvasElement} */ (used.cloneNode());
    used.replaceWith(canvas);
    send("attach", String(canvas.dataset.pane), canvas.transferControlToOffscreen());
  }
}

/** Wasm cannot be interrupted, so stopping its work means starting another worker. */
export function cancel() {
  stop(new Cancelled());
  restart();
}

function replace() {
  if (!worker) return;
  stop(new WorkerLost());
  deaths = [...deaths.filter((time) => Date.now() - time < 60_000), Date.now()];
  notify(deaths.length < MOST_DEATHS ? "notice.restarted" : "notice.stopped");
  if (deaths.length < MOST_DEATHS) restart();
}

/** @param {WorkerLost} reason */
function stop(reason) {
  if (worker) worker.onmessage = worker.onerror = null;
  worker?.terminate();
  worker = null;
  URL.revokeObjectURL(address);
  for (const { reject } of waiting.values()) reject(reason);
  waiting.clear();
}

function restart() {
  spawn();
  onReplaced();
}
