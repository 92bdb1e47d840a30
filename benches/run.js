// `cargo xtask bench` runs this. It prints the table of docs/performance.md.

import { cpus } from "node:os";
import { fixing } from "./fixing.js";
import { judging } from "./judging.js";
import { memory } from "./memory.js";
import { page } from "./page.js";
import { scale } from "./scale.js";
import { solvers } from "./solvers.js";

const GROUPS = { solve: solvers, scale, memory, page, judging, fixing };
const wanted = process.argv.slice(2);

console.log(`${cpus().length} × ${cpus()[0].model.trim()}, Node ${process.version}\n`);
console.log("| What | Target | Measured | Holds |\n|---|---|---|---|");
for (const [name, group] of Object.entries(GROUPS)) {
  if (wanted.length === 0 || wanted.includes(name)) await group();
}
