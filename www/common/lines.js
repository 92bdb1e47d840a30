// Which lines are drawn over a board that is seen from afar. The picture and its legend both ask here.

import { rowAndCol } from "./camera.js";

/** @import { Path, Summary } from "#wasm" */
/** @import { Grid } from "./camera.js" */

/** A stream of fewer CSS pixels is only a speck. */
const SHORTEST_STREAM = 30;
/** CSS pixels between the laps that are kept. */
const SPACING = 26;
/** A corridor's laps are two cells apart. From this size of cell on, lines along them stay apart. */
const SMALLEST_WITH_EVERY_LAP = 4;
/** A lap of a spiral has four legs, so the nearest one that runs alongside is among the last four. */
const LEGS_IN_A_LAP = 4;

/**
 * @param {number} k CSS pixels a cell.
 * @param {Summary} board
 * @param {Path} [path] The one that is on show.
 */
export function showsStreams(k, board, path) {
  // Streams leave laps out too, but other ones, and the two together would be a tangle.
  if (leavesOutLaps(k, board, path)) return false;
  return board.longestPath * k >= SHORTEST_STREAM;
}

/** @type {(k: number, board: Summary, path?: Path) => boolean} */
export function leavesOutLaps(k, board, path) {
  if (!path) return false;
  return withFewerLaps(path.corners, board.reading, k).length < path.corners.length;
}

/**
 * The laps of a long corridor would run together, so most are left out and its shape is kept.
 * Returns the corners to draw a line through, which include the first and the last.
 * @param {number[]} corners Of a path.
 * @param {Grid} grid
 * @param {number} k CSS pixels a cell.
 */
export function withFewerLaps(corners, grid, k) {
  if (k >= SMALLEST_WITH_EVERY_LAP) return corners;
  /** @type {(one: number[], other: number[]) => number} */
  const apart = (one, other) => k * Math.hypot(one[0] - other[0], one[1] - other[1]);
  const kept = [corners[0]];
  /** @type {number[][]} */
  const keptMiddles = [];
  let lineEnd = rowAndCol(corners[0], grid);
  let isSkipping = false;

  for (let index = 1; index < corners.length; index++) {
    const from = rowAndCol(corners[index - 1], grid);
    const to = rowAndCol(corners[index], grid);
    if (apart(from, to) >= SPACING) {
      const middle = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
      const isCrowded = keptMiddles
        .slice(-LEGS_IN_A_LAP)
        .some((other) => apart(middle, other) < SPACING);
      // The line goes on only with a leg that starts on the side where it stopped.
      const startsFarOff = apart(lineEnd, from) > apart(lineEnd, to);
      if (isCrowded || startsFarOff) {
        isSkipping = true;
        continue;
      }
      if (isSkipping) kept.push(corners[index - 1]);
      isSkipping = false;
      keptMiddles.push(middle);
    }
    if (isSkipping) continue;
    kept.push(corners[index]);
    lineEnd = to;
  }
  if (isSkipping) kept.push(corners[corners.length - 1]);
  return kept;
}
