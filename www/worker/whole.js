// The worker that comes with the editor and takes the lean one's place. It can also judge and watch.

import { digestErrors, Judge } from "#wasm";
import { makeCommands } from "./commands.js";
import { serve } from "./mailbox.js";
import { watching } from "./watching.js";

/** @type {Judge | undefined} */
let judge;

/** @type {(...parts: Parameters<typeof makeCommands>) => ReturnType<typeof makeCommands> & typeof judging & ReturnType<typeof watching>} */
export const makeAllCommands = (board, viewport) => ({
  ...makeCommands(board, viewport),
  ...judging,
  ...watching(board, viewport),
});

const judging = {
  /** @param {import("#wasm").Problem} problem */
  startJudging(problem) {
    judge?.free();
    judge = new Judge(problem);
    return judge.task();
  },
  /**
   * Gives neither a task nor a judgement if this worker has replaced the one that was judging.
   * @param {import("../runner/runner.js").Run} run
   */
  takeRun({ ending, milliseconds, output, errors }) {
    judge?.take(ending, milliseconds, output, errors);
    const task = judge?.task();
    if (task) return { task };
    const judgement = judge?.judgement();
    judge = undefined;
    return { judgement };
  },
  digestErrors,
};

serve(makeAllCommands);
