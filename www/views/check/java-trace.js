// Says what a pasted Java stack trace means.

import { ask } from "../../app/engine.js";
import { enqueue } from "../../app/queue.js";
import { LANGUAGES } from "../../common/languages.js";
import { showCure } from "./cure.js";
import { markLine } from "./editor.js";
import { program, say } from "./program.js";

/** Enough for the 1,024 frames that Java prints under the name of an exception. */
const LONGEST_TRACE = 1 << 18;

/** @param {string} trace */
export async function explainTrace(trace) {
  const read = await enqueue(() => ask("readJavaTrace", trace.slice(0, LONGEST_TRACE)));
  if (!read) return;
  const { exception, advice, cure, errors } = read;
  say({
    key: `trace.${advice}`,
    values: { name: exception },
    errors,
    offer: cure ? { label: "trace.cure", run: () => showCure(cure, "java") } : undefined,
    offersCommand: true,
  });
  if (program.value.language === "java") markLine("wrong", LANGUAGES.java.lineIn(trace));
}
