import { readdirSync } from "node:fs";

/** Lists the files at any depth whose names match, with forward slashes on every system. */
export function filesIn(folder, pattern) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => pattern.test(name));
  return names.map((name) => `${folder}/${name.replaceAll("\\", "/")}`);
}
