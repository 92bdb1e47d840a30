import { execFileSync } from "node:child_process";
import { FOLDER } from "./measure.js";

let isBuilt = false;

/**
 * Runs a whole process on a file. Node takes longer to start one than a solver takes to finish, so a
 * small C++ program holds the stopwatch.
 * @param {string[]} program
 * @param {string} input
 */
export function launch(program, input) {
  const launcher = `${FOLDER}/launch`;
  if (!isBuilt) execFileSync("c++", ["-O2", "-o", launcher, "benches/launch.cpp"]);
  isBuilt = true;
  const printed = execFileSync(launcher, [input, ...program], { encoding: "utf8" });
  const [milliseconds, peakBytes] = printed.split(" ").map(Number);
  return { milliseconds, peakBytes };
}
