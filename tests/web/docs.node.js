import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { delimiter, dirname } from "node:path";
import { expect, test } from "@playwright/test";

const ROOT = new URL("../../", import.meta.url);
const PAGES = [
  "README.md",
  "README.ko.md",
  ...readdirSync(new URL("docs", ROOT))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const read = (page) => readFileSync(new URL(page, ROOT), "utf8");
const blocks = (page, language) =>
  [...read(page).matchAll(new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``, "g"))].map(
    ([, code]) => code,
  );

for (const page of ["README.md", "README.ko.md", "docs/api.md"]) {
  test(`the JavaScript of ${page} gives what its arrows say`, () => {
    const code = blocks(page, "js").join("");
    const program = code.replace(
      /^(.*); \/\/ → (.*)$/gm,
      "assert.deepStrictEqual($1, $2); console.log('ok');",
    );
    const input = `import assert from "node:assert";\n${program}`;
    const { stdout, stderr } = spawnSync(process.execPath, ["--input-type=module"], {
      input,
      cwd: ROOT,
      encoding: "utf8",
    });
    expect([stderr, stdout]).toEqual(["", "ok\n".repeat(code.match(/→/g).length)]);
  });
}

test("the command in docs/api.md prints what it shows", () => {
  const [command, ...lines] = blocks("docs/api.md", "console")[0].split("\n");
  const PATH = dirname(process.env.ROLLBOARD_COMMAND) + delimiter + process.env.PATH;
  const { stdout } = spawnSync(command.slice(2), {
    shell: true,
    env: { ...process.env, PATH },
    encoding: "utf8",
  });
  expect(stdout).toBe(lines.join("\n"));
});

test("every link and picture in the docs leads to a file", () => {
  const targets = PAGES.flatMap((page) =>
    [...read(page).matchAll(/(?:\]\(|src=")(?!https?:)([^)"#]+)/g)].map(
      ([, path]) => new URL(path, new URL(page, ROOT)),
    ),
  );
  expect(targets.length).toBeGreaterThan(20);
  expect(targets.filter((target) => !existsSync(target)).map(String)).toEqual([]);
});
