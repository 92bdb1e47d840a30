// What clang's checks call when a program goes outside an array or a container. They only take note,
// since on a judge the program would go on too. After a missing `return` there is nothing to go on with.

import { SECONDS_UNTIL_ABANDONED } from "./stopping.js";

/** @import { Execution } from "./execution.js" */

/** The linker leaves these for us to supply. */
export const IMPORTS = [
  "__ubsan_handle_out_of_bounds",
  "__ubsan_handle_missing_return",
  "__rollboard_failed_check",
  "__rollboard_breathe",
  "system",
];

// The checks pass a record that starts with the file's name, the line and the column.
const FILE_OFFSET = 0;
const LINE_OFFSET = 4;
/** Enough to tell which of the library's checks has failed. */
const MESSAGE_BYTES = 400;
/** A shell says this of a command that it does not have, such as `pause`. */
const COMMAND_NOT_FOUND = 127 << 8;

/**
 * @param {Execution} execution
 * @param {() => ArrayBuffer} memory
 */
export function makeChecks(execution, memory) {
  /** @param {number} address */
  function textAt(address) {
    const bytes = new Uint8Array(memory(), address).subarray(0, MESSAGE_BYTES);
    return new TextDecoder().decode(bytes).split("\0")[0];
  }

  /** @param {number} record */
  function lineIn(record) {
    const view = new DataView(memory(), record);
    const isProgramsOwn = textAt(view.getUint32(FILE_OFFSET, true)).startsWith("main.");
    return isProgramsOwn ? view.getUint32(LINE_OFFSET, true) : undefined;
  }

  /** An overrun may happen millions of times, so each place is looked at only once. */
  const seen = new Set();
  /** @param {number} place */
  const isNew = (place) => !seen.has(place) && Boolean(seen.add(place));

  return {
    /** @param {number} record */
    __ubsan_handle_out_of_bounds(record) {
      if (isNew(record)) execution.warnings.push({ kind: "overrun", line: lineIn(record) });
    },
    /** @param {number} record */
    __ubsan_handle_missing_return(record) {
      execution.halt("crashed", `main.cpp:${lineIn(record)}: no return`);
    },
    /**
     * @param {number} message
     * @param {number} line 0 where it is not known.
     */
    __rollboard_failed_check(message, line) {
      if (!isNew(line ? -line : message)) return;
      const text = textAt(message);
      if (/empty/.test(text.split("failed:").at(-1) ?? "")) {
        execution.warnings.push({ kind: "emptyContainer" });
      } else if (/bounds/.test(text)) {
        execution.warnings.push({ kind: "overrun", line: line || undefined });
      }
    },
    __rollboard_breathe() {
      if (execution.seconds > SECONDS_UNTIL_ABANDONED) execution.halt("timedOut");
    },
    system: () => COMMAND_NOT_FOUND,
  };
}
