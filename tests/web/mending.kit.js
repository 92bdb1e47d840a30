// Mends with the page's own kits, whose compilers differ from the command's.

import { Judge } from "#wasm";
import { TIME_LIMIT } from "../../www/runner/driver.js";
import { doMendTask } from "../../www/runner/mending.js";
import { judgeWith } from "./in-process.js";
import { expect, test } from "./kits.js";
import { edited, listing, programFile } from "./programs.js";

/** The mender is told that its tasks take no time. It also counts the programs that it compiled alone. */
async function findMend(kits, language, text) {
  const driver = await kits.load(language, text);
  const judging = new Judge("marbles");
  await judgeWith(judging, { language, text }, (input) => driver.run(input));
  const mender = judging.mender(text, language, new Uint32Array(), TIME_LIMIT);
  let compiledAlone = 0;
  for (let { task } = mender.step(); task; { task } = mender.step()) {
    if (task.kind === "compile" && !task.isBundle) compiledAlone++;
    const run = await doMendTask(driver, task);
    mender.take(run.ending, 0, run.output, run.errors);
  }
  return { source: mender.step().mend?.source, compiledAlone };
}

const WITH_EVERY_HEADER = edited(listing("two-boards", "cpp"), "<iostream>", "<bits/stdc++.h>");
const WITH_WHILE = edited(
  listing("two-boards"),
  "for tick in range(ticks):",
  "while (ticks := ticks - 1) >= 0:",
);

for (const [language, right, ...fault] of [
  ["c", programFile("marbles.c"), "] += count", "] = count"],
  ["cpp", WITH_EVERY_HEADER, "{-1, 1, 0, 0}", "{1, -1, 0, 0}"],
  // Some of the changes of this loop never end, and no time limit would stop them here.
  ["python", WITH_WHILE, "- 1) >= 0", "- 2) >= 0"],
]) {
  test(`${language} is mended from bundles`, async ({ kits }) => {
    const found = await findMend(kits, language, edited(right, ...fault));
    expect(found).toEqual({ source: right, compiledAlone: 1 });
  });
}
