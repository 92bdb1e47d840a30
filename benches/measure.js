import { mkdirSync, writeFileSync } from "node:fs";

export const COMMAND = process.env.ROLLBOARD_COMMAND ?? "rollboard";
export const FOLDER = "target/bench";
export const SHAPES = ["random", "terrain", "bowl", "ramp", "snake", "spiral", "pits"];

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * Each task's median milliseconds. They take turns, so that a noisy moment hits all alike.
 * @param {(() => unknown)[]} tasks
 * @param {number} rounds
 */
export function interleave(tasks, rounds) {
  /** @type {number[][]} */
  const times = tasks.map(() => []);
  for (let round = -2; round < rounds; round++) {
    for (const [index, task] of tasks.entries()) {
      // One task's garbage must not be collected on another's time.
      globalThis.gc?.();
      const start = performance.now();
      task();
      if (round >= 0) times[index].push(performance.now() - start);
    }
  }
  return times.map(median);
}

/**
 * @param {string} what
 * @param {"≥" | "≤"} relation
 * @param {number} target
 * @param {number} value
 * @param {string} unit
 */
export function report(what, relation, target, value, unit, detail = "") {
  const holds = relation === "≥" ? value >= target : value <= target;
  const measured = `${Number(value.toPrecision(3))}${unit}${detail && ` (${detail})`}`;
  console.log(
    `| ${what} | ${relation} ${target}${unit} | ${measured} | ${holds ? "yes" : "**no**"} |`,
  );
}

/**
 * @param {string} name
 * @param {string} text
 */
export function saved(name, text) {
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(`${FOLDER}/${name}`, text);
  return `${FOLDER}/${name}`;
}

/** @returns {Promise<typeof import("#wasm")>} */
export async function library() {
  const loaded = await import(new URL("../dist/pkg/rollboard.js", import.meta.url).href);
  await loaded.default();
  return loaded;
}
