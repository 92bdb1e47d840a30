import { readFileSync } from "node:fs";

const read = (name) => JSON.parse(readFileSync(new URL(`../cases/${name}.json`, import.meta.url)));

/** Boards as people bring them. A case with no `text` can only be a file. */
export const CASES = [...read("input-forms"), ...read("more-forms")].map((given) => ({
  ...given,
  bytes: given.base64 ? Buffer.from(given.base64, "base64") : Buffer.from(given.text),
}));

export const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), "utf8"));
