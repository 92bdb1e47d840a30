import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";

const SCRIPT = fileURLToPath(new URL("../../www/library/rollboard-page.js", import.meta.url));
const PAGE = new URL("../../dist/index.html", import.meta.url).href;

test("rollboard-page opens the page, only prints it, or says why not", () => {
  test.skip(process.platform === "win32", "the stand-in browser is a shell script");
  const PATH = test.info().outputPath("bin");
  const opened = join(PATH, "opened");
  const run = (...flags) =>
    spawnSync(process.execPath, [SCRIPT, ...flags], { env: { PATH }, encoding: "utf8" });
  expect(run()).toMatchObject({
    status: 1,
    stdout: `${PAGE}\n`,
    stderr: expect.stringContaining("yourself"),
  });

  mkdirSync(PATH, { recursive: true });
  for (const name of ["xdg-open", "open"]) {
    writeFileSync(join(PATH, name), `#!/bin/sh\necho "$1" > "${opened}"\n`, { mode: 0o755 });
  }
  expect(run("--print")).toMatchObject({ status: 0, stdout: `${PAGE}\n` });
  expect(run("--pint").status).toBe(2);
  expect(existsSync(opened)).toBe(false);
  expect(run().status).toBe(0);
  expect(readFileSync(opened, "utf8")).toBe(`${PAGE}\n`);
});
