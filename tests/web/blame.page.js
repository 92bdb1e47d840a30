// Watch, on programs in every style. In each file of programs/styles/, a comment gives one line's faulty
// twin, and another marks the write that this fault causes, with its array.

import { readdirSync } from "node:fs";
import { expect, test } from "./app.js";
import { bring, judge, listing, openCheck, programFile, watch } from "./programs.js";

test.setTimeout(300_000);

const FILES = readdirSync("tests/programs/styles");
const LISTINGS = {
  balls: ["simulate", "union", "compress", "carry", "sweep", "memo", "iterative"],
  marbles: ["two-boards"],
};

/** Its faulty write puts 0 over 0, which no tracer sees. The count that follows is blamed. */
const BLAMED_LATE = { "balls-encoded.py.txt": "out[y][x] += 1" };

const withFault = (source) => source.replace(/^( *).* (?:#|\/\/) fault: (.*)/m, "$1$2");

for (const [problem, strategies] of Object.entries(LISTINGS)) {
  for (const extension of ["py", "js"]) {
    const name = `a.${extension}`;
    const files = FILES.filter(
      (file) => file.startsWith(problem) && file.includes(`.${extension}`),
    );
    const sources = files.map((file) => [file, programFile(`styles/${file}`)]);

    test(`${problem} in ${name}: tracing changes no output, and accuses no right program`, async ({
      app,
      page,
    }) => {
      if (problem !== "balls") await app.unfold(`#${problem}`, "click");
      await app.idle();
      const answer = await app.answer.textContent();
      await app.show("check");
      const listings = strategies.map((id) => [id, listing(id, extension)]);
      for (const [file, source] of [...sources, ...listings]) {
        await bring(app, name, source);
        await watch(app);
        await page.click("#end");
        await expect(app.caption, file).toContainText("for this board is right");
        await expect(page.locator("#printed"), file).toHaveText(answer);
        await expect(page.locator("#first-wrong"), file).toBeDisabled();
      }
    });

    test(`${problem} in ${name}: the first wrong step is the write that the fault caused`, async ({
      app,
      page,
    }) => {
      await openCheck(app, problem);
      expect(sources.length).toBeGreaterThan(2);
      for (const [file, source] of sources) {
        expect((await judge(app, name, withFault(source))).verdict, file).toBe("wrong-answer");
        await watch(app);
        const opened = await page.inputValue("#watched");
        await page.click("#first-wrong");
        await expect(app.caption).not.toContainText("Your program");
        const lit = await page.locator("#editor [aria-current=step]").textContent();
        const about = `${file}: ${await app.caption.textContent()}`;
        expect.soft(lit, about).toContain(BLAMED_LATE[file] ?? `blame: ${opened}`);
      }
    });
  }
}
