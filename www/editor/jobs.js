// Judge and Run: one at a time, and each can be stopped.

import {
  arrivals,
  ask,
  board,
  computed,
  enqueue,
  ignoreLoss,
  LANGUAGES,
  problem,
  program,
  say,
  signal,
  takeOutput,
  view,
} from "#page";
import { Runner, stopAll, TIME_LIMIT } from "../runner/runner.js";
import { NoAnswer } from "../runner/sandbox.js";
import { markLine } from "./editor.js";
import { lineIn } from "./marked-lines.js";
import { stopWatching } from "./watch/model.js";
import { showFailure } from "./witness.js";

/** @import { Key } from "../locales/index.js" */
/** @import { Program } from "../common/program.js" */

/** @typedef {{ key: Key, values?: object, done?: number, total?: number }} Activity */
/**
 * @typedef {object} Judged
 * @property {Program} program
 * @property {import("#wasm").JudgementFacts} [facts] None if it does not compile.
 * @property {string} errors
 * @property {boolean} [readsFile]
 */
/**
 * @typedef {object} Job
 * @property {Program} program
 * @property {string | null} complaints The compiler's, if it refused the program.
 * @property {(activity: Activity) => void} report Throws if the job has been stopped.
 * @property {Runner["run"]} run
 */

/** The output of a larger board could pass for a flood. */
const MOST_CELLS = 1_000_000;

const doing = signal(/** @type {Activity | null} */ (null));
const found = signal(/** @type {Judged | null} */ (null));
export const [activity, judged] = [computed(() => doing.value), computed(() => found.value)];

/** @type {object | undefined} */
let current;

class Unsupported extends Error {}

export function stop() {
  if (current) say({ key: "judging.stopped" });
  current = undefined;
  doing.value = null;
  stopAll();
}

export function setUpJobs() {
  const subject = computed(() => [problem.value.id, program.value.language, arrivals.value].join());
  let isFirst = true;
  subject.subscribe(() => {
    if (isFirst) return;
    stop();
    say(null);
    found.value = null;
    markLine("wrong", undefined);
  });
  isFirst = false;
}

/** @param {(job: Job) => Promise<void>} work */
export async function perform(work) {
  stop();
  const [mine, { language, text }] = [{}, program.value];
  if (language === "java") return;
  current = mine;
  stopWatching();
  say(null);
  markLine("wrong", undefined);
  const values = { language: LANGUAGES[language].name };
  /** @param {Activity} activity */
  function report(activity) {
    if (current !== mine) throw new NoAnswer("stopped");
    doing.value = activity;
  }
  try {
    report({ key: "judging.loading", values });
    // By then the worker can judge, and the job before has let go.
    await enqueue(async () => {});
    const runner = new Runner(language);
    await runner.loadLanguage(({ done, total }) =>
      report({ key: "judging.loading", values, done, total }),
    );
    report({ key: "judging.compiling" });
    const { program: compiled, messages, isUnsupported } = await runner.compile(text);
    report({ key: "judging.running" });
    if (isUnsupported) throw new Unsupported(messages);
    /** @type {Runner["run"]} */
    async function run(task) {
      const result = await runner.run(task);
      report(doing.value ?? { key: "judging.running" });
      if (result.ending === "unsupported") throw new Unsupported(result.errors);
      return result;
    }
    await work({
      program: { language, text },
      complaints: compiled ? null : messages,
      report,
      run,
    });
  } catch (error) {
    if (current === mine) explain(error, values);
  } finally {
    if (current === mine) [current, doing.value] = [undefined, null];
  }
}

/** @type {(error: unknown, values: object) => void} */
function explain(error, values) {
  const errors = error instanceof Error ? error.message.trim() : "";
  if (error instanceof Unsupported) {
    say({ key: "judging.unsupported", errors, offersCommand: true });
    markLine("wrong", lineIn(errors));
  } else if (error instanceof NoAnswer) {
    const key = error.why === "missing" ? "judging.missing" : "judging.broken";
    say({ key, values, errors, offersCommand: true });
  } else {
    say({ key: "judging.stopped" });
    ignoreLoss(error);
  }
}

export function judge() {
  found.value = null;
  return perform(async ({ program, complaints, report, run }) => {
    if (complaints !== null) return conclude({ program, errors: complaints });
    let [task, readsFile] = [await ask("startJudging", problem.value.id), false];
    while (task) {
      const { done, total, test } = task;
      const key = test ? "judging.test" : "judging.searching";
      report({ key, values: { number: done + 1, total, test }, ...(test && { done, total }) });
      const result = await run(task.input);
      readsFile ||= Boolean(result.readsFile);
      const { task: next, judgement: facts } = await ask("takeRun", result);
      task = next;
      if (task) continue;
      if (!facts) return say({ key: "judging.stopped" });
      report({ key });
      if (view.value.takeOutput) await showFailure(facts);
      report({ key });
      conclude({ program, facts, errors: facts.failure?.errors ?? "", readsFile });
    }
  });
}

/** @param {Judged} result */
function conclude(result) {
  found.value = result;
  if (result.program.text === program.value.text) markLine("wrong", lineIn(result.errors));
}

export const boardText = async () => (await enqueue(async () => (await ask("text")).text())) ?? "";

export function run() {
  const { rows = 0, cols = 0 } = board.value?.reading ?? {};
  if (rows * cols > MOST_CELLS) return say({ key: "run.tooLarge", values: { most: MOST_CELLS } });
  return perform(async ({ complaints, run }) => {
    if (complaints !== null) return tell("run.does-not-compile", complaints);
    const input = await boardText();
    const shown = board.value;
    const { ending, milliseconds, output, errors } = await run(input);
    if (board.value !== shown) return say({ key: "judging.stopped" });
    const printed = new TextDecoder().decode(
      ending === "flooded" ? output.slice(0, 10_000) : output,
    );
    await takeOutput(printed);
    const key = /** @type {Key} */ (`run.${ending === "finished" && !printed ? "silent" : ending}`);
    const seconds = Math.ceil(milliseconds / 10) / 100;
    tell(key, await ask("digestErrors", errors), { seconds, limit: TIME_LIMIT });
  });
}

/** @type {(key: Key, errors: string, values?: object) => void} */
export function tell(key, errors, values) {
  say({ key, values, errors });
  markLine("wrong", lineIn(errors));
}
