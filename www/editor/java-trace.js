// Says what a pasted Java stack trace means.

import { ask, enqueue, javaExceptionIn, program, say } from "#page";
import { showCure } from "./cure.js";
import { markLine } from "./editor.js";
import { lineIn } from "./marked-lines.js";

const LONGEST_TRACE = 1 << 18;

/** @param {string} trace */
export async function explainTrace(trace) {
  const name = javaExceptionIn(trace) ?? "";
  const errors = await enqueue(() => ask("digestErrors", trace.slice(0, LONGEST_TRACE)));
  const run = () => showCure("iterative", "java");
  const offer =
    name === "StackOverflowError" ? /** @type {const} */ ({ label: "trace.cure", run }) : undefined;
  say({ key: keyFor(name), values: { name }, errors, offer, offersCommand: true });
  if (program.value.language === "java") markLine("wrong", lineIn(trace));
}

/** @param {string} name */
function keyFor(name) {
  if (name === "StackOverflowError") return "trace.StackOverflowError";
  if (name.includes("IndexOutOfBounds")) return "trace.IndexOutOfBounds";
  const isOfInput = /NumberFormat|NoSuchElement|InputMismatch|FileNotFound/.test(name);
  return isOfInput ? "trace.input" : "trace.other";
}
