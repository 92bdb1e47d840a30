// Drives the pipeline in Node, with the page's own driver and the commands that its worker has.

import { readFileSync } from "node:fs";
import { Checker, initSync, ParsedBoard, Scene, solve } from "#wasm";
import { drive, Unsupported } from "../../www/check/runner/driver.js";
import { requestFor } from "../../www/check/runner/preparing.js";
import { TRACE_LIMITS } from "../../www/check/runner/toolchain.js";
import { HeldPipeline } from "../../www/check/worker/pipeline.js";

initSync({ module: readFileSync("target/bindings/rollboard_bg.wasm") });

/** With these, a trace never ends because the machine is slow. */
export const UNTIMED = { ...TRACE_LIMITS, seconds: 1e9 };

const { commands } = new HeldPipeline();

/** It stands for the page's line to its worker. */
export const ask = async (name, ...args) => commands[name](...args);

/**
 * Gives the last report on a program. Its verdict is "none" where the page would give none.
 * A program that passes `mostTests` is taken to pass. The stages after the verdict run only on request.
 */
export async function judge(runtimes, problem, language, text, options = {}) {
  const prepared = await runtimes.compile(language, text, problem);
  if (prepared.isUnsupported) return { verdict: "none", errors: [prepared.messages] };
  const isCompiled = prepared.program && (language === "c" || language === "cpp");
  if (isCompiled && commands.lineThatDependsOnOrder(text)) {
    return { verdict: "none", errors: ["order"] };
  }
  const request = requestFor(problem, language, prepared);
  const report = await check(request, prepared.toolchain, options);
  return report.failure && prepared.hasShortLong ? { verdict: "none", errors: ["long"] } : report;
}

/** Judges a program as though each of its runs went like this one. */
export function judgeRun(language, text, run) {
  const request = requestFor("balls", language, { text, program: text });
  return check(request, { run: async () => run }, {});
}

export async function check(request, toolchain, options) {
  const { mostTests = Infinity, canTrace = false, wantsFix = false } = options;
  let report;
  let passed = 0;
  const shortened = {
    ...untimed(toolchain),
    async run(input, seconds) {
      if (passed < mostTests) return toolchain.run(input, seconds);
      return finishedRun(solve(input, { problem: request.problem }));
    },
  };
  try {
    await runPipeline(Checker.check({ ...request, canTrace, wantsFix }), shortened, (news) => {
      if (news.kind === "report") report = news.report;
      if (news.kind === "progress") passed = news.doing.code === "judging.test" ? news.done : 0;
    });
  } catch (error) {
    if (!(error instanceof Unsupported)) throw error;
    return { verdict: "none", errors: [error.message] };
  }
  return report;
}

export function finishedRun(printed) {
  return { ending: "finished", output: new TextEncoder().encode(printed), errors: "" };
}

/** Gives what the page puts in the `data-` attributes of `#judgement`. */
export function summaryOf({ verdict, brokenRules, mistakes }) {
  return { verdict, rules: brokenRules.join(" "), mistakes: mistakes.join(" ") };
}

export function diagnosticOf(report, codeStart) {
  return report.diagnostics.find(({ message }) => message.code.startsWith(codeStart));
}

/** Traces a program on `input`, as Watch does. */
export async function watch(runtimes, problem, language, source, input) {
  const toolchain = untimed(await runtimes.load(language, source));
  const scene = new Scene(
    ParsedBoard.read(input, { problem, sizeLine: true }, { rules: {}, edits: [] }),
  );
  let playback;
  const checker = Checker.watch(scene, source, false);
  const run = await runPipeline(checker, toolchain, (_, pipeline) => {
    playback = pipeline.takePlayback();
  });
  function stepAt(position) {
    playback.seek(position);
    return playback.step();
  }
  return { run, outline: playback.outline(), stepAt };
}

/** The pipeline is told that runs take no time, so that nothing that it does depends on the machine. */
function runPipeline(checker, toolchain, show) {
  const pipeline = new HeldPipeline();
  const answer = async (run) => pipeline.commands.answerTask({ ...run, milliseconds: 0 });
  return drive(pipeline.start(checker), toolchain, answer, (news) => show(news, pipeline));
}

function untimed(toolchain) {
  return {
    compile: (source, how) => toolchain.compile(source, how),
    trace: (task) => toolchain.trace({ ...task, seconds: UNTIMED.seconds }),
  };
}
