// What the table and the chart share.

import catalogue from "#catalogue";

/**
 * Where a count lies on a logarithmic axis that ends at 10 to the power `powers`, from 0 to 1.
 * @param {number} count
 * @param {number} powers
 */
export const onLogScale = (count, powers) => Math.log10(Math.max(1, count)) / powers;

/**
 * An axis long enough for these counts and for the time limit.
 * @param {number[]} counts
 */
export const powersFor = (counts) =>
  Math.ceil(Math.log10(Math.max(10 * catalogue.slowWork, ...counts)));
