import { check } from "./check.js";
import { keys } from "./keys.js";
import { lesson } from "./lesson.js";
import { page } from "./page.js";
import { reading } from "./reading.js";
import { share } from "./share.js";
import { strategies } from "./strategies.js";

export const en = { ...lesson, ...page, ...reading, ...strategies, ...check, ...keys, ...share };
