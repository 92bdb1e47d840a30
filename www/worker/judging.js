// What the page asks of the worker to judge a program, and to look for a mend.

import {
  digestErrors,
  Judge,
  lineThatDependsOnOrder,
  problemReadByJava,
  readJavaTrace,
  tidyProgram,
  warningsInMessages,
  widenedC,
} from "#wasm";

export function judging() {
  /** @type {Judge | undefined} */
  let judge;
  /** @type {import("#wasm").Mender | undefined} */
  let mender;
  return {
    /** @param {import("#wasm").Problem} problem */
    startJudging(problem) {
      judge?.free();
      judge = new Judge(problem);
      return judge.task();
    },
    /**
     * Gives the next task, if there is one.
     * @param {import("../runner/runner.js").Run} run
     */
    takeRun({ ending, milliseconds, output, errors }) {
      judge?.take(ending, milliseconds, output, errors);
      return judge?.task();
    },
    /**
     * Gives nothing if this worker has replaced the one that was judging.
     * @param {Parameters<Judge["judgement"]>[0]} program
     */
    finishJudging(program) {
      return judge?.judgement(program);
    },
    /**
     * Gives the first step, or nothing if the last judgement leaves nothing to look for.
     * @param {import("../common/program.js").Program} program
     * @param {number[]} suspectedLines
     * @param {number} timeLimitSeconds
     */
    startMending({ text, language }, suspectedLines, timeLimitSeconds) {
      mender?.free();
      mender = judge?.mender(text, language, Uint32Array.from(suspectedLines), timeLimitSeconds);
      return mender?.step();
    },
    /**
     * Gives the next step, or nothing if this worker has replaced the one that was searching.
     * @param {import("../runner/runner.js").Run} run
     */
    takeMendRun({ ending, milliseconds, output, errors }) {
      mender?.take(ending, milliseconds, output, errors);
      return mender?.step();
    },
    digestErrors,
    readJavaTrace,
    problemReadByJava,
    tidyProgram,
    warningsInMessages,
    widenedC,
    lineThatDependsOnOrder,
  };
}
