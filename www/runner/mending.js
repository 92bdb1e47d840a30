// Does one task of the search for a mend, and reports it as the mender wants it.

import { NoAnswer } from "./sandbox.js";

/** @import { MendTask } from "#wasm" */
/** @import { Driver } from "./driver.js" */
/** @import { Ending, Run } from "./protocol.js" */

/**
 * The run's time includes starting the language again, since the user waits for that too.
 * @param {Driver} driver
 * @param {MendTask} task
 * @returns {Promise<Run>}
 */
export async function doMendTask(driver, task) {
  const started = performance.now();
  const { ending, output, errors } = await attempt(driver, task).catch(asCrash);
  return { ending, output, errors, milliseconds: Math.round(performance.now() - started) };
}

/**
 * @param {Driver} driver
 * @param {MendTask} task
 */
async function attempt(driver, task) {
  if (task.kind === "run") return driver.run(task.input, task.seconds);
  const { program, isUnsupported, messages } = await driver.compile(task.source, task);
  return silentRun(program && !isUnsupported ? "finished" : "crashed", messages);
}

/**
 * A changed program may do what no sane one does, and bring its sandbox down. That only rules it out.
 * @param {unknown} error
 */
function asCrash(error) {
  if (error instanceof NoAnswer && error.why !== "stopped") return silentRun("crashed", "");
  throw error;
}

/**
 * @param {Ending} ending
 * @param {string} errors
 */
function silentRun(ending, errors) {
  return { ending, output: new Uint8Array(), errors };
}
