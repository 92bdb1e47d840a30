import input from "../../../src/messages/input.en.json" with { type: "json" };
import { keys } from "./keys.js";
import { lesson } from "./lesson.js";
import { page } from "./page.js";
import { reading } from "./reading.js";
import { share } from "./share.js";
import { strategies } from "./strategies.js";

export const en = {
  ...input,
  ...lesson,
  ...page,
  ...reading,
  ...strategies,
  ...keys,
  ...share,
};
