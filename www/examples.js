// Each example makes one point. Its name and that point are in the locales.

import { sourceOf } from "./source.js";

export const EXAMPLES = {
  balls: {
    basins: `6 7
 1  4 11 25 24 12  9
 5  7 15 28 19  8  2
14 16 23 32 21 10  6
27 29 33 38 30 20 18
37 31 17 26 39 35 34
40 22  3 13 36 42 41
`,
    ties: "3 5\n1 5 1 5 4\n5 5 5 5 4\n2 5 2 5 4\n",
    corridor: { shape: "spiral", rows: 9, cols: 9 },
    rivers: { shape: "terrain", rows: 500, cols: 500, seed: 4 },
    snake: { shape: "snake", rows: 500, cols: 500 },
  },
  marbles: {
    collisions: `5 7 4
2 5 3 1 4
6 9 4 7 8
1 3 2 5 3
4 1 6 2 1
7 2 8 9 5
1 2
1 5
2 1
3 3
3 4
5 1
5 4
`,
    swap: "2 2 4\n1 1\n1 2\n1 2\n2 2\n",
    plateaus: /** @type {const} */ ({
      problem: "marbles",
      shape: "plateaus",
      rows: 12,
      cols: 12,
      seed: 2,
    }),
  },
};

const CONTENTS = { ...EXAMPLES.balls, ...EXAMPLES.marbles };

/** @typedef {keyof typeof CONTENTS} Example */

/**
 * @param {unknown} name
 * @returns {name is Example}
 */
export const isExample = (name) => typeof name === "string" && Object.hasOwn(CONTENTS, name);

/** @param {Example} example */
export const exampleSource = (example) => ({ ...sourceOf(CONTENTS[example]), example });
