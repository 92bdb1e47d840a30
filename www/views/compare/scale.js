// What the table and the chart share.

/** A rule of thumb for what a compiled program gets through in a judge's time limit. */
export const TIME_LIMIT_WORK = 100_000_000;

/**
 * Where a count lies on a logarithmic axis that ends at 10 to the power `powers`, from 0 to 1.
 * @param {number} count
 * @param {number} powers
 */
export const share = (count, powers) => Math.log10(Math.max(1, count)) / powers;

/**
 * An axis long enough for these counts and for the time limit.
 * @param {number[]} counts
 */
export const powersFor = (counts) =>
  Math.ceil(Math.log10(Math.max(10 * TIME_LIMIT_WORK, ...counts)));
