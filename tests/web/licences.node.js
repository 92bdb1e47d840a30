import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { notices, npmPackages } from "../../xtask/licences.js";

const read = (path) => readFileSync(path, "utf8");

const MIT = "The above copyright notice and this permission notice shall be included";
const BSD = "Redistributions in binary form must reproduce the above copyright";
const LLVM_EXCEPTION = "LLVM Exceptions to the Apache 2.0 License";
const APACHE = "You must give any other recipients of the Work or Derivative Works a copy";
const MOZILLA = "Mozilla Public License Version 2.0";

const lettersOf = (text) => text.replace(/\W/g, "");

/** Gives each package that the notices name, with its copyright lines and the terms below them. */
function entriesOf(text) {
  const entries = [];
  for (const section of text.split("\n----\n\n")) {
    const gap = section.indexOf("\n\n");
    for (const line of section.slice(0, gap).split("\n")) {
      if (line.startsWith("  ")) {
        entries.at(-1).copyright.push(line.trim());
      } else {
        entries.push({ name: line, copyright: [], terms: section.slice(gap) });
      }
    }
  }
  return entries;
}

const namesIn = (text) => entriesOf(text).map(({ name }) => name);

/** Expects a package to stand above these terms, and with this copyright line if one is given. */
function expectNotice(text, name, terms, copyright) {
  const named = entriesOf(text).filter((entry) => entry.name.startsWith(name));
  const licensed = named.filter((entry) => lettersOf(entry.terms).includes(lettersOf(terms)));
  expect(licensed.length, `${name} above "${terms.slice(0, 60)}"`).toBeGreaterThan(0);
  if (copyright) expect(licensed.flatMap((entry) => entry.copyright)).toContain(copyright);
}

/** Expects what every set of notices has, and nothing of the machine that made it. */
function expectCommonNotices(text) {
  expectNotice(text, "rollboard", MIT, "Copyright (c) 2026 The rollboard authors");
  expectNotice(text, "Rust's standard library", MIT, "Copyright 2014 Alex Crichton");
  expectNotice(text, "Rust's Unicode tables", "Copyright © 1991-2024 Unicode, Inc.");
  expectNotice(text, "hashbrown", MIT, "Copyright (c) 2016 Amanieu d'Antras");
  expectNotice(text, "compiler_builtins", LLVM_EXCEPTION);
  for (const local of [process.cwd(), `${homedir()}/`, "node_modules", "registry"]) {
    expect(text).not.toContain(local);
  }
}

function expectAbsent(text, names) {
  expect(namesIn(text).filter((name) => names.includes(name))).toEqual([]);
}

/** Makes an npm package, and gives the path of a file in it. */
function install(manifest, files) {
  const folder = `${test.info().outputDir}/node_modules/${manifest.name}`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/package.json`, JSON.stringify(manifest));
  for (const [file, text] of Object.entries(files)) writeFileSync(`${folder}/${file}`, text);
  return `${folder}/src/index.js`;
}

test("the page has the notices of what it bundles, escaped, in 10 kB gzipped", () => {
  const page = read("dist/index.html");
  const [, text] = page.match(/<pre id="licences"[^>]*>(.*?)<\/pre>/s);
  expectCommonNotices(text);
  expectNotice(text, "serde", MIT);
  expectNotice(text, "dlmalloc", MIT, "Copyright (c) 2014 Alex Crichton");
  expectNotice(text, "gifenc", MIT, "Copyright (c) 2017 Matt DesLauriers");
  expectNotice(text, "walloc", MIT, "Copyright (c) 2020 Igalia, S.L.");
  expectNotice(text, "d3-ease", BSD, "Copyright 2001 Robert Penner");
  expectNotice(text, "idb-keyval", "Licensed under the Apache", "Copyright 2016, Jake Archibald");
  expectNotice(text, "idb-keyval", APACHE);
  expectAbsent(text, ["clap", "esbuild", "syn", "musl", "gimli"]);
  expect(text).not.toMatch(/[<>]/);
  expect(gzipSync(page).length - gzipSync(page.replace(text, "")).length).toBeLessThan(10_000);
});

test("the library points to its notices", () => {
  expect(read("dist/pkg/rollboard.js")).toMatch(/^\/\*!.*licences\.txt/);
  const text = read("dist/pkg/licences.txt");
  expectCommonNotices(text);
  expectNotice(text, "wasm-bindgen", MIT, "Copyright (c) 2014 Alex Crichton");
  expectAbsent(text, ["clap", "gifenc"]);
});

test("run/ has the notices of what is compiled into Pyodide", () => {
  const text = read("dist/run/licences.txt");
  expectNotice(text, "Pyodide", MOZILLA);
  expectNotice(text, "hiwire", MOZILLA);
  expectNotice(text, "CPython", "Copyright (c) 2001 Python Software Foundation; All Rights");
  expectNotice(text, "Software incorporated in CPython", "Makoto Matsumoto and Takuji Nishimura");
  expectNotice(
    text,
    "Emscripten",
    MIT,
    "Copyright (c) 2010-2014 Emscripten authors, see AUTHORS file.",
  );
  expectNotice(text, "musl", MIT, "Copyright © 2005-2020 Rich Felker, et al.");
  expectNotice(text, "libmpdec", BSD, "Copyright (c) 2008-2024 Stefan Krah. All rights reserved.");
  expectNotice(
    text,
    "Zstandard",
    BSD,
    "Copyright (c) Meta Platforms, Inc. and affiliates. All rights reserved.",
  );
  expectNotice(text, "Expat", MIT, "Copyright (c) 2001-2025 Expat maintainers");
  expectNotice(
    text,
    "libffi",
    MIT,
    "Copyright (c) 1996-2025 Anthony Green, Red Hat, Inc and others.",
  );
  expectNotice(text, "mimalloc", MIT, "Copyright (c) 2018-2021 Microsoft Corporation, Daan Leijen");
  expectNotice(text, "HACL*", MIT, "Copyright (c) 2022-2023 HACL* Contributors");
  expectNotice(text, "bzip2", "copyright (C) 1996-2019 Julian R Seward");
  expectNotice(text, "liblzma", "public domain");
  expectNotice(text, "SQLite", "public domain");

  const wasm = readFileSync("node_modules/pyodide/pyodide.asm.wasm", "latin1");
  const [, zlibHolders] = wasm.match(/deflate [\d.]+ Copyright (.*? Mark Adler)/);
  expectNotice(text, "zlib", "must not be misrepresented", `Copyright (C) ${zlibHolders}`);
});

test("run/ has the notices of what is compiled into clang", () => {
  const text = read("dist/run/licences.txt");
  for (const name of ["LLVM, Clang and LLD", "libc++, libc++abi and compiler-rt", "wasi-libc"]) {
    expectNotice(text, name, APACHE);
    expectNotice(text, name, LLVM_EXCEPTION);
  }
  expectNotice(
    text,
    "cloudlibc",
    BSD,
    "Copyright (c) 2015-2017 Nuxi (https://nuxi.nl/) and contributors.",
  );
  expectNotice(text, "musl-fts", "Neither the name of the University");
  expectNotice(text, "Doug Lea's malloc", "public domain");
  expectNotice(text, "nanotar", MIT, "Copyright (c) Pooya Parsa <pooya@pi0.io>");
});

test("the terms from SPDX name each project's own holders, and none of SPDX's examples", () => {
  const text = read("dist/run/licences.txt");
  expectNotice(text, "LLVM's older code", "Neither the names of the LLVM Team, University of");
  expectNotice(text, "LLVM's strlcpy", "THE AUTHOR DISCLAIMS ALL WARRANTIES");
  expectNotice(text, "Zstandard", "Neither the name Facebook, nor Meta, nor");
  expect(text).not.toMatch(/<(year|owner|name of)|Internet Systems Consortium/i);
});

test("the command has notices for each target of a release, and musl's only with musl", () => {
  const targets = read(".github/workflows/publish.yml").match(/(?<=target: )[\w-]+/g);
  expect(targets).toContain("x86_64-unknown-linux-musl");
  for (const target of targets) {
    const text = execFileSync(process.execPath, ["xtask/licences.js", target], {
      encoding: "utf8",
    });
    expectCommonNotices(text);
    expectNotice(text, "clap", MIT);
    expectNotice(text, "tempfile", MIT, "Copyright (c) 2015 Steven Allen");
    expectNotice(text, "encoding_rs", MIT, "Copyright Mozilla Foundation");
    expectNotice(
      text,
      "encoding_rs",
      BSD,
      "Copyright © WHATWG (Apple, Google, Mozilla, Microsoft).",
    );
    expectNotice(text, "miniz_oxide", MIT, "Copyright (c) 2017 Frommi");
    expectAbsent(text, ["proptest", "anyhow", "gifenc", "dlmalloc"]);
    if (target.endsWith("-musl")) {
      expectNotice(text, "musl", MIT, "Copyright © 2005-2020 Rich Felker, et al.");
      expectNotice(text, "LLVM's libunwind", LLVM_EXCEPTION);
    } else {
      expectAbsent(text, ["musl"]);
    }
  }
});

test("the script asks for a target when it is given none", () => {
  const { status, stderr } = spawnSync(process.execPath, ["xtask/licences.js"], {
    encoding: "utf8",
  });
  expect(status).toBe(2);
  expect(stderr).toContain("Usage: node xtask/licences.js TARGET");
});

test("a text appears once however it is wrapped, and of a choice only one", () => {
  const one = install(
    { name: "one", license: "MIT" },
    { LICENSE: "MIT License\n\nCopyright One\n\nDo as\nyou like.\n" },
  );
  const two = install(
    { name: "@scope/two", license: "(Apache-2.0 OR MIT) AND Other" },
    {
      "LICENSE-APACHE": "Declined.",
      "LICENSE-MIT": "Copyright Two\r\n\r\nDo as you like.\r\n",
      "LICENSE-OTHER": "And this.",
    },
  );
  expect(notices(npmPackages([one, two]))).toBe(
    "one\n  Copyright One\n@scope/two\n  Copyright Two\n\nDo as you like.\n\n----\n\n@scope/two\n\nAnd this.\n",
  );
});

test("a copyright line within the terms stays beside its own terms", () => {
  const terms = "Ours is free.\n\nCopyright Them\n\nTheirs is too.";
  const text = notices([{ name: "both", texts: [`Copyright Us\n\n${terms}`] }]);
  expect(text).toBe(`both\n  Copyright Us\n\n${terms}\n`);
});

test("a package with no licence file is refused", () => {
  const bare = install({ name: "bare", license: "MIT" }, {});
  expect(() => npmPackages([bare])).toThrow("bare has no licence file");
});

test("a version of Pyodide that the fixed notices do not list is refused", () => {
  const newer = install({ name: "pyodide", version: "999.0.0" }, {});
  expect(() => npmPackages([newer])).toThrow("Check that list against 999.0.0");
});
