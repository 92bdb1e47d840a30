// Each example makes one point. Its name and that point are in the locales.

import { sourceOf } from "./source.js";

export const EXAMPLES = {
  balls: {
    basins: `6 7
36 34 23 22 15 8 13
26 35 39 40 32 16 7
19 31 37 42 38 20 4
25 21 24 27 30 11 2
29 17 14 12 9 3 6
41 33 28 18 10 1 5
`,
    rivers: { shape: "terrain", rows: 500, cols: 500, seed: 4 },
    snake: { shape: "snake", rows: 500, cols: 500 },
    small: "3 3\n70 60 50\n80 90 40\n20 30 10\n",
    corridor: { shape: "spiral", rows: 9, cols: 9 },
    ties: "3 5\n1 5 1 5 4\n5 5 5 5 4\n2 5 2 5 4\n",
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

/** @param {import("#wasm").Problem} problem */
export const firstExample = (problem) =>
  exampleSource(Object.keys(EXAMPLES[problem]).filter(isExample)[0]);
