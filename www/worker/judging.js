// What the page asks of the worker to judge a program.

import {
  digestErrors,
  Judge,
  problemReadByJava,
  readJavaTrace,
  tidyProgram,
  warningsInMessages,
} from "#wasm";

export function judging() {
  /** @type {Judge | undefined} */
  let judge;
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
      const judgement = judge?.judgement(program);
      judge = undefined;
      return judgement;
    },
    digestErrors,
    readJavaTrace,
    problemReadByJava,
    tidyProgram,
    warningsInMessages,
  };
}
