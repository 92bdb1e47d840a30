// Programs that misbehave. The first argument picks one; the second names a file for process ids.

import { spawn } from "node:child_process";
import { appendFileSync, writeSync } from "node:fs";

const [kind, idFile] = process.argv.slice(2);
// Long enough to outlast any test, but bounded in case one fails to end it.
const LINGER_MS = 120_000;

if (idFile) {
  // One child stays in the process group and one leaves it. Both hold the outputs open.
  const children = [false, true].map((detached) =>
    spawn(process.execPath, ["-e", `setTimeout(() => {}, ${LINGER_MS})`], {
      detached,
      stdio: "inherit",
    }),
  );
  for (const child of children) child.unref();
  appendFileSync(idFile, [process, ...children].map(({ pid }) => `${pid}\n`).join(""));
}

if (kind === "hangs") setTimeout(() => {}, LINGER_MS);
if (kind === "chatty") console.log("Enter the size: \u001b[2J");
if (kind === "fills" || kind === "overfills") {
  process.stdout.write(" ".repeat(2 ** 23 + (kind === "fills" ? 0 : 1)));
  process.exit();
}
if (kind === "floods" || kind === "floods-errors") {
  const end = Date.now() + LINGER_MS;
  while (Date.now() < end) {
    try {
      writeSync(kind === "floods" ? 1 : 2, "1 ".repeat(20_000));
    } catch {}
  }
}
