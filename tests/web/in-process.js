// Judges and watches a program in Node, with the bindings that the page's worker calls.

import { readFileSync } from "node:fs";
import {
  Draft,
  Inquiry,
  initSync,
  Judge,
  Log,
  lineThatDependsOnOrder,
  Scene,
  Watch,
  warningsInMessages,
} from "#wasm";
import { LANGUAGES } from "../../www/common/languages.js";
import { TIME_LIMIT, TRACE_LIMITS } from "../../www/runner/driver.js";

initSync({ module: readFileSync("target/bindings/rollboard_bg.wasm") });

/** With these, a trace never ends because the machine is slow. */
export const UNTIMED = { ...TRACE_LIMITS, seconds: 1e9 };

/**
 * Gives the judge's facts about a program. Its verdict is "none" where the page would give none.
 * A program that passes `mostTests` is taken to pass.
 */
export async function judge(kits, problem, language, text, mostTests = Infinity) {
  const compiled = await kits.compile(language, text, problem);
  const { driver, messages } = compiled;
  if (compiled.isUnsupported) return { verdict: "none", errors: messages };
  if (!compiled.program) return { verdict: "does-not-compile", errors: messages };
  const isCompiled = language === "c" || language === "cpp";
  if (isCompiled && lineThatDependsOnOrder(text)) return { verdict: "none", errors: "order" };
  const warnings = [
    ...warningsInMessages(messages, LANGUAGES[language].file),
    ...(compiled.warnings ?? []),
  ];
  const program = { language, text, warnings, readsFile: driver.hasInputFile };
  const facts = await judgeRuns(problem, program, (input) => driver.run(input), mostTests);
  return facts.failure && compiled.hasShortLong ? { verdict: "none", errors: "long" } : facts;
}

export function judgeRuns(problem, program, runOn, mostTests) {
  return judgeWith(new Judge(problem), program, runOn, mostTests);
}

/** The judge is told that runs take no time, so that nothing that it does depends on the machine. */
export async function judgeWith(
  judging,
  { warnings = [], readsFile = false, ...program },
  runOn,
  mostTests = Infinity,
) {
  for (let task = judging.task(); task?.done < mostTests; task = judging.task()) {
    const run = await runOn(task.input);
    if (!task.isOtherProblem) {
      if (run.ending === "unsupported") return { verdict: "none", errors: run.errors };
      warnings.push(...(run.warnings ?? []));
    }
    judging.take(run.ending, 0, run.output, run.errors);
  }
  return judging.judgement({ ...program, warnings, readsFile, timeLimitSeconds: TIME_LIMIT });
}

/** Gives what the page puts in the `data-` attributes of `#judgement`. */
export function summaryOf({ verdict, faults, mistakes }) {
  return { verdict, rules: faults.map(({ rule }) => rule).join(" "), mistakes: mistakes.join(" ") };
}

/** Traces a program on the controls and then on `input`, as Watch does. */
export async function watch(kits, problem, language, source, input) {
  const program = { driver: await kits.load(language, source), problem, language, source };
  return watchOn(input, program, await inquire(program, false), false);
}

/** Looks for the board that shows a fault and watches it, as the page does after a wrong answer. */
export async function watchFault(kits, problem, language, source, failingInput, seeksFault = true) {
  const program = { driver: await kits.load(language, source), problem, language, source };
  const inquiry = await inquire(program, seeksFault);
  return watchOn(inquiry.board() ?? failingInput, program, inquiry, true);
}

async function inquire({ driver, problem, language }, seeksFault) {
  const inquiry = new Inquiry(problem, seeksFault);
  for (let question = inquiry.question(); question; question = inquiry.question()) {
    const options = { ...UNTIMED, steps: 100_000, wanted: null, logsReads: true };
    const run = await driver.trace({ ...options, ...question });
    inquiry.answer(run.log && logOf(run, language));
  }
  return inquiry;
}

async function watchOn(input, { driver, problem, language, source }, inquiry, isKnownWrong) {
  const [rows, second] = input.split(/\s/, 2).map(Number);
  const cols = problem === "balls" ? second : rows;
  const wanted = inquiry.names();
  const run = await driver.trace({ ...UNTIMED, input, rows, cols, wanted, logsReads: true });
  const scene = new Scene(Draft.read(input, { problem, sizeLine: true }, { rules: {}, edits: [] }));
  const watched = Watch.ofTrace(scene, logOf(run, language), inquiry, source, isKnownWrong);
  function stepAt(position) {
    watched.seek(position);
    return watched.step();
  }
  return { input, run, outline: watched.outline(), stepAt };
}

function logOf({ log, output, ending, errors }, language) {
  const line = LANGUAGES[language].lineIn(errors) ?? 0;
  return new Log(log.words, log.names, log.texts, output, log.isCapped ? "capped" : ending, line);
}
