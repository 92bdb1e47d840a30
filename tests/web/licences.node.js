import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { crates, notices, npmPackages } from "../../xtask/licences.js";

const read = (path) => readFileSync(path, "utf8");

function expectNotices(text, named, unnamed) {
  const lines = text.split("\n");
  expect(lines).toEqual(expect.arrayContaining(["rollboard", "Rust's standard library", ...named]));
  expect(lines.filter((line) => unnamed.includes(line))).toEqual([]);
  for (const local of [process.cwd(), `${homedir()}/`, "node_modules", "registry", "crates.io"]) {
    expect(text).not.toContain(local);
  }
}

/** Makes an npm package, and gives the path of a file in it. */
function install(name, license, files) {
  const folder = `${test.info().outputDir}/node_modules/${name}`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/package.json`, JSON.stringify({ name, license }));
  for (const [file, text] of Object.entries(files)) writeFileSync(`${folder}/${file}`, text);
  return `${folder}/src/index.js`;
}

test("the page has the notices of what it bundles, escaped, in 5 kB gzipped", () => {
  const page = read("dist/index.html");
  const [, text] = page.match(/<pre id="licences"[^>]*>(.*?)<\/pre>/s);
  expectNotices(text, ["serde", "dlmalloc", "d3-ease", "gifenc"], ["clap", "esbuild", "syn"]);
  expect(text).not.toMatch(/[<>]/);
  expect(gzipSync(page).length - gzipSync(page.replace(text, "")).length).toBeLessThan(5000);
});

test("the library points to its notices", () => {
  expect(read("dist/pkg/rollboard.js")).toMatch(/^\/\*!.*licences\.txt/);
  expectNotices(read("dist/pkg/licences.txt"), ["wasm-bindgen"], ["clap", "gifenc"]);
});

test("the command has notices, for each target of a release", () => {
  const host = execFileSync("rustc", ["--print", "host-tuple"], { encoding: "utf8" }).trim();
  const text = execFileSync(process.execPath, ["xtask/licences.js", host], { encoding: "utf8" });
  expectNotices(text, ["clap", "tempfile"], ["proptest", "zopfli", "gifenc"]);
  expect(text, "encoding_rs needs both of its licences").toContain("WHATWG");
  const targets = read(".github/workflows/publish.yml").match(/(?<=target: )[\w-]+/g);
  for (const target of targets) expect(notices(crates(target)), target).toContain("\nclap\n");
});

test("a text appears once however it is wrapped, and of a choice only one", () => {
  const inputs = [
    install("one", "MIT", { LICENSE: "MIT License\n\nCopyright One\n\nDo as\nyou like.\n" }),
    install("@scope/two", "(Apache-2.0 OR MIT) AND Other", {
      "LICENSE-APACHE": "Declined.",
      "LICENSE-MIT": "Copyright Two\r\n\r\nDo as you like.\r\n",
      "LICENSE-OTHER": "And this.",
    }),
  ];
  expect(notices(npmPackages(inputs))).toBe(
    "one\n  Copyright One\n@scope/two\n  Copyright Two\n\nDo as you like.\n\n----\n\n@scope/two\n\nAnd this.\n",
  );
});

test("a package with no licence file is refused", () => {
  expect(() => npmPackages([install("bare", "MIT", {})])).toThrow("bare has no licence file");
});
