import { check } from "./check.js";
import { page } from "./page.js";
import { reading } from "./reading.js";
import { strategies } from "./strategies.js";

export const en = { ...page, ...reading, ...strategies, ...check };
