// Tells from two texts of a program whether the second is an edit of the first, or another program.

/** A key makes one character, or two where a Korean syllable splits. Indentation does not count. */
const MOST_FROM_ONE_KEY = 2;

/**
 * Counts the characters that two texts share at their starts, and then at their ends.
 * @param {string} before
 * @param {string} after
 */
function sharedEnds(before, after) {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start++;
  let end = 0;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  return { start, end };
}

/** @type {(before: string, after: string) => boolean} */
export function isKeystroke(before, after) {
  const { start, end } = sharedEnds(before, after);
  const inserted = after.slice(start, after.length - end);
  return inserted.trim().length <= MOST_FROM_ONE_KEY;
}

/** @type {(before: string, after: string) => boolean} */
export function keepsMostOf(before, after) {
  if (!before.trim()) return false;
  const { start, end } = sharedEnds(before, after);
  return 2 * (start + end) >= before.length || sharesMostLines(before, after);
}

/** @type {(before: string, after: string) => boolean} */
export function sharesMostLines(before, after) {
  const oldLines = linesOf(before);
  const newLines = linesOf(after);
  const shared = [...newLines].filter((line) => oldLines.has(line));
  return 3 * shared.length >= 2 * Math.max(1, oldLines.size, newLines.size);
}

/** @param {string} text */
function linesOf(text) {
  const lines = new Set(text.split("\n").map((line) => line.trim()));
  lines.delete("");
  return lines;
}
