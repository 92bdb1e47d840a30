import { check } from "./check.js";
import { faults } from "./faults.js";
import { judging } from "./judging.js";
import { keys } from "./keys.js";
import { lesson } from "./lesson.js";
import { mending } from "./mending.js";
import { page } from "./page.js";
import { reading } from "./reading.js";
import { share } from "./share.js";
import { strategies } from "./strategies.js";
import { watching } from "./watching.js";

export const en = {
  ...lesson,
  ...page,
  ...reading,
  ...strategies,
  ...check,
  ...judging,
  ...mending,
  ...watching,
  ...faults,
  ...keys,
  ...share,
};
