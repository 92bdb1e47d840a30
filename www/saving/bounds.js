// What the history lets go of when it is full. The last of the user's own versions in a row always stays.

import { isBoard, isListed, rowsOf } from "./version.js";

/** @import { Version } from "./version.js" */

export const BOUNDS = { madeAgain: 30, earlier: 2000, mebibytes: 512 };

/**
 * @param {Version[]} versions The one that was used last comes first.
 * @returns {Version[]}
 */
export function beyondBounds(versions, bounds = BOUNDS) {
  const madeAgain = versions.filter((version) => version.canBeMadeAgain && isListed(version));
  const ownRows = rowsOf(versions.filter((version) => !version.canBeMadeAgain));
  const surplus = [...madeAgain.slice(bounds.madeAgain), ...surplusIn(ownRows, bounds.earlier)];

  const latest = ownRows.map((row) => row[0]);
  const earlier = versions.filter(
    (version) => !version.canBeMadeAgain && !latest.includes(version),
  );
  const others = [...earlier, ...madeAgain].filter((version) => !surplus.includes(version));
  return [...surplus, ...withoutRoom(latest, others, bounds.mebibytes * 2 ** 20)];
}

/**
 * The longest row gives up its oldest versions, so that an afternoon of typing costs no other work
 * anything. A row's very first version goes last, as that is what the user brought.
 * @param {Version[][]} rows
 * @param {number} most How many versions may stay, beside the latest of each row.
 */
function surplusIn(rows, most) {
  const folds = rows.map((row) => row.slice(1).sort((one, other) => one.time - other.time));
  const surplus = [];
  for (let count = folds.flat().length; count > most; count--) {
    let longest = folds[0];
    for (const fold of folds) {
      if (fold.length >= longest.length) longest = fold;
    }
    const place = longest.length > 1 ? 1 : 0;
    surplus.push(...longest.splice(place, 1));
  }
  return surplus;
}

/**
 * Only files count, as texts are small. Versions that share a file pay for it once.
 * @param {Version[]} staying
 * @param {Version[]} others Those that matter most come first.
 * @param {number} mostBytes
 */
function withoutRoom(staying, others, mostBytes) {
  const counted = new Set(staying.flatMap(filesIn));
  let bytes = sizeOf([...counted]);
  const refused = [];
  for (const version of others) {
    const files = filesIn(version).filter((file) => !counted.has(file));
    if (files.length > 0 && bytes + sizeOf(files) > mostBytes) {
      refused.push(version);
      continue;
    }
    bytes += sizeOf(files);
    for (const file of files) counted.add(file);
  }
  return refused;
}

/**
 * @param {Version} version
 * @returns {Blob[]}
 */
function filesIn(version) {
  if (!isBoard(version)) return [];
  const parts = [version.source.content, version.refused?.content, version.view?.output];
  return parts.filter((part) => part instanceof Blob);
}

/** @param {Blob[]} files */
const sizeOf = (files) => files.reduce((sum, file) => sum + file.size, 0);
