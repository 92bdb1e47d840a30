import input from "../../../src/messages/input.ko.json" with { type: "json" };
import { keys } from "./keys.js";
import { lesson } from "./lesson.js";
import { page } from "./page.js";
import { reading } from "./reading.js";
import { share } from "./share.js";
import { strategies } from "./strategies.js";

/** @type {Record<keyof typeof import("../en/index.js").en, string>} */
export const ko = {
  ...input,
  ...lesson,
  ...page,
  ...reading,
  ...strategies,
  ...keys,
  ...share,
};
