// Words a program's errors in one form for every engine, with only the program's own lines.

import { SUPPORT } from "../../../languages.js";

const { file } = SUPPORT.javascript;
const OWN_FRAME = /main\.js:(\d+)/g;

/** @param {unknown} thrown */
export function describeThrown(thrown) {
  if (!(thrown instanceof Error)) return `Uncaught ${String(thrown)}`;
  let description = String(thrown);
  for (const line of linesOf(thrown)) description += `\n    at ${file}:${line}`;
  return description;
}

/**
 * @param {unknown} error
 * @returns {string | undefined} Undefined unless it is acorn's refusal of a program.
 */
export function describeSyntaxError(error) {
  if (!(error instanceof SyntaxError && "loc" in error)) return undefined;
  const { line, column } = /** @type {import("acorn").Position} */ (error.loc);
  // Acorn ends its message with the place, as in " (2:4)".
  const message = String(error).replace(/ \(\d+:\d+\)$/, "");
  return `${message}\n    at ${file}:${line}:${column + 1}`;
}

/**
 * Gives the program's lines in an error's stack, the innermost first.
 * @param {Error} error
 */
function linesOf(error) {
  const frames = String(error.stack).matchAll(OWN_FRAME);
  const lines = Array.from(frames, (frame) => frame[1]);
  if (lines.length > 0) return lines;
  // WebKit names no line in the stack of evaluated code, but puts one on the error.
  const isFromEvaluatedCode = !("sourceURL" in error);
  if (isFromEvaluatedCode && "line" in error) return [String(error.line)];
  return [];
}
