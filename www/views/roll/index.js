// The Roll view: the board in motion, and the answer.

import { setUpAnswer } from "./answer.js";
import { setUpCell, tell } from "./cell.js";
import { setUpEditing } from "./editing.js";
import { setUpLegend } from "./legend.js";
import { setUpLongest } from "./longest.js";
import { setUpRoots } from "./roots.js";
import { ticks } from "./timeline.js";

/** @type {import("../../app/view.js").View} */
export const rollView = {
  id: "roll",
  show: "roll",
  timeline: ticks,
  describeCell: tell,
  followsOwnRules: true,
  embeds: true,
  setUp() {
    setUpEditing();
    setUpLegend();
    setUpLongest();
    setUpCell();
    setUpRoots();
    setUpAnswer();
  },
};
