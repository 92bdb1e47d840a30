// Judges and watches a program in Node, with the bindings that the page's worker calls.

import { readFileSync } from "node:fs";
import { Draft, initSync, Judge, Log, probe, Scene, Study, Watch, warningsInMessages } from "#wasm";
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
  const warnings = [
    ...warningsInMessages(messages, LANGUAGES[language].file),
    ...(compiled.warnings ?? []),
  ];
  const program = { language, text, warnings, readsFile: driver.hasInputFile };
  return judgeRuns(problem, program, (input) => driver.run(input), mostTests);
}

/** The judge is told that runs take no time, so that nothing that it does depends on the machine. */
export async function judgeRuns(
  problem,
  { warnings = [], readsFile = false, ...program },
  runOn,
  mostTests = Infinity,
) {
  const judging = new Judge(problem);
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
export function summaryOf({ verdict, rules, mistakes }) {
  const broken = rules.filter((rule) => rule.standing === "broken");
  return { verdict, rules: broken.map((rule) => rule.id).join(" "), mistakes: mistakes.join(" ") };
}

/** Traces a program on the probe and then on `input`, as Watch does. */
export async function watch(kits, problem, language, source, input) {
  const driver = await kits.load(language, source);
  const probeInput = probe(problem);
  const probeRun = await driver.trace(traceTask(problem, probeInput, null));
  const isWhole = probeRun.ending === "finished" && !probeRun.log.isCapped;
  const study = isWhole ? new Study(probeInput, logOf(probeRun, language)) : undefined;

  const run = await driver.trace(traceTask(problem, input, study?.names() ?? null));
  const draft = Draft.read(input, { problem, sizeLine: true }, { rules: {}, edits: [] });
  const watched = Watch.ofTrace(new Scene(draft), logOf(run, language), study, source);
  function stepAt(position) {
    watched.seek(position);
    return watched.step();
  }
  return { run, outline: watched.outline(), stepAt };
}

function traceTask(problem, input, wanted) {
  const [rows, second] = input.split(/\s/, 2).map(Number);
  const cols = problem === "balls" ? second : rows;
  return { ...UNTIMED, input, rows, cols, wanted };
}

function logOf({ log, output, ending, errors }, language) {
  const line = LANGUAGES[language].lineIn(errors) ?? 0;
  return new Log(log.words, log.names, log.texts, output, log.isCapped ? "capped" : ending, line);
}
