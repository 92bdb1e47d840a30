// Says what a program was seen to do wrong.

import { grid, isBalls } from "../../../app/board.js";
import { rowAndCol } from "../../../common/camera.js";
import { cellName, t } from "../../../locales/index.js";
import { wordLine } from "../warnings.js";

/** @import { RunFault, Finding } from "#wasm" */
/** @import { Watched } from "./model.js" */
/** @typedef {Extract<RunFault, { kind: "move" }>} Move */

/** These fields of a fault are cells. */
const CELL_FIELDS = ["from", "to", "right", "around", "cell"];

/**
 * @param {Finding} wrong
 * @param {Watched} watched
 */
export function aboutFault({ fault, line, tick }, watched) {
  // As a string, a line's number gets no thousands separator.
  /** @type {Record<string, unknown>} */
  const values = { ...fault, tick, line: String(line), errors: exceptionIn(watched.errors) };
  for (const field of CELL_FIELDS) {
    const cell = values[field];
    if (typeof cell === "number") values[field] = cellName(cell, grid.value, watched.firstNumber);
  }
  switch (fault.kind) {
    case "move":
      return `${aboutMove(fault, values)} ${aboutCause(fault, values)}`.trim();
    case "elsewhere":
      return aboutElsewhere(fault, values);
    case "notEmptied":
      return t(fault.emptiedBy ? "fault.notEmptied.since" : "fault.notEmptied", values);
    case "left":
      return t(line ? "fault.left.line" : "fault.left", values);
    case "crash":
      return t(line ? "fault.crash.line" : "fault.crash", values);
    default:
      return t(`fault.${fault.kind}`, values);
  }
}

/**
 * @param {Extract<RunFault, { kind: "elsewhere" }>} fault
 * @param {Record<string, unknown>} values
 */
function aboutElsewhere({ from, around, stored }, values) {
  if (!stored) return t("fault.elsewhere", values);
  const sentence = t("fault.elsewhere.stored", values);
  const isOffByOne = around === from + grid.value.cols + 1;
  return isOffByOne ? `${sentence} ${t("fault.elsewhere.fromOne")}` : sentence;
}

/**
 * @param {Move} move
 * @param {Record<string, unknown>} values
 */
function aboutMove({ from, to, right }, values) {
  const piece = t(isBalls.value ? "move.ball" : "move.marble");
  const went = to === undefined ? t("move.lost") : way("went", from, to, values.to);
  const must = way("must", from, right, values.right);
  return t("fault.move", { ...values, piece, went, must });
}

/**
 * Names a move by its direction if it has one, and else by its cell.
 * @param {"went" | "must"} verb
 * @param {number} from
 * @param {number} to
 * @param {unknown} name
 */
function way(verb, from, to, name) {
  if (to === from) return t(`move.${verb}.stay`);
  const direction = directionOf(from, to);
  const where = direction ? t(`move.${direction}`) : t("move.to", { cell: name });
  return t(`move.${verb}`, { where });
}

/**
 * @param {number} from
 * @param {number} to
 */
function directionOf(from, to) {
  const [row, col] = rowAndCol(from, grid.value);
  const [toRow, toCol] = rowAndCol(to, grid.value);
  if (Math.abs(toRow - row) + Math.abs(toCol - col) !== 1) return undefined;
  if (toRow !== row) return toRow < row ? "up" : "down";
  return toCol < col ? "left" : "right";
}

/**
 * @param {Move} move
 * @param {Record<string, unknown>} ofMove
 */
function aboutCause({ cause, storedBy }, ofMove) {
  /** @type {Record<string, unknown>} */
  const values = { ...ofMove, storedBy: String(storedBy) };
  // A height is written as the board has it.
  for (const [name, value] of Object.entries(cause)) values[name] = String(value);
  if (cause.kind === "unseen") return storedBy ? t("cause.stored", values) : t("cause.unseen");
  if (cause.kind === "tie" && cause.keptFirst !== undefined) {
    return t(cause.keptFirst ? "cause.tie.first" : "cause.tie.last", values);
  }
  return t(`cause.${cause.kind}`, values);
}

/** @param {string} errors */
function exceptionIn(errors) {
  const lines = errors.split("\n");
  const exception = lines.findLast((line) => /^\w*(Error|Exit)|^Uncaught/.test(line));
  return wordLine(exception ?? "");
}
