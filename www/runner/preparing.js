// Gets a program ready to be judged: it settles which text is run, and whether with `input.txt`.

/** @import { Driver } from "./driver.js" */
/** @import { Compiled, Run } from "./protocol.js" */

/** @type {Record<import("#wasm").Problem, string>} */
const SAMPLES = {
  balls: "2 2\n4 3\n2 1\n",
  // Two marbles are left, which a program that has read nothing is unlikely to print.
  marbles: "2 2 1\n1 1\n1 2\n1 2\n2 2\n",
};

/**
 * @param {Driver} driver
 * @param {import("#wasm").Problem} problem
 * @param {string} text
 * @param {string} [tidied] It is the text without what copying has added, if anything was.
 * @returns {Promise<Compiled & { text: string }>}
 */
export async function prepare(driver, problem, text, tidied) {
  const sample = SAMPLES[problem];
  const asItIs = await build(driver, text, sample);
  if (tidied === undefined) return asItIs;
  if (asItIs.program && (await driver.run(sample)).ending !== "crashed") return asItIs;

  const rebuilt = await build(driver, tidied, sample);
  const hasMadeItWorse = asItIs.program && !rebuilt.program;
  return hasMadeItWorse ? build(driver, text, sample) : rebuilt;
}

/** @type {(driver: Driver, text: string, sample: string) => Promise<Compiled & { text: string }>} */
async function build(driver, text, sample) {
  driver.hasInputFile = false;
  const compiled = await driver.compile(text);
  if (compiled.program && text.includes("input.txt")) await offerInputFile(driver, sample);
  return { ...compiled, text };
}

/**
 * A judge has no `input.txt`, so a program gets one only if it fails without. A template that uses
 * the file when it is there would otherwise write its answer to `output.txt`.
 * @param {Driver} driver
 * @param {string} sample
 */
async function offerInputFile(driver, sample) {
  const without = await driver.run(sample);
  if (!without.readsFile) return;
  driver.hasInputFile = true;
  const withFile = await driver.run(sample);
  const answersOtherwise = withFile.output.length > 0 && textOf(withFile) !== textOf(without);
  const endsOtherwise = without.ending !== "finished" && withFile.errors !== without.errors;
  driver.hasInputFile = answersOtherwise || endsOtherwise;
}

/** @param {Run} run */
const textOf = (run) => new TextDecoder().decode(run.output);
