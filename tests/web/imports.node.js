// Folders import one way, in the order of the tables in docs/architecture.md.

import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "@playwright/test";
import { parse } from "acorn";
import { filesIn } from "./files.js";

/** The page reaches these through a message or a script of their own, and never imports them. */
const BUNDLED_APART = ["worker", "library"];

/** Only these files of the visualizer may name the checker. */
const REGISTRATIONS = [
  "src/cli/mod.rs",
  "www/lesson/stops.js",
  "www/locales/index.js",
  "www/styles/index.css",
  "www/views/index.js",
  "www/worker/commands.js",
];

const read = (path) => readFileSync(path, "utf8");

/** The folders of `top`, in the order of their rows. */
function statedOrder(top) {
  const rows = read("docs/architecture.md").matchAll(new RegExp(`^\\| \`${top}/(\\w+)/\` `, "gm"));
  return [...rows].map(([, folder]) => folder);
}

function foldersIn(top) {
  const entries = readdirSync(top, { withFileTypes: true });
  return entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
}

/** Each import that leaves its folder, as `{ file, from, to }`. */
function crossings(top, extension, foldersImportedBy) {
  const found = [];
  for (const from of foldersIn(top)) {
    for (const file of filesIn(`${top}/${from}`, extension)) {
      for (const to of foldersImportedBy(file)) {
        if (to !== from) found.push({ file, from, to });
      }
    }
  }
  return found;
}

function pathsImportedBy(file) {
  const { body } = parse(read(file), { ecmaVersion: "latest", sourceType: "module" });
  const addresses = body.map((statement) => statement.source?.value);
  const relative = addresses.filter((address) => address?.startsWith("."));
  return relative.map((address) => posix.join(posix.dirname(file), address));
}

function importedByScript(file) {
  const paths = pathsImportedBy(file).filter((path) => !isCatalogue(path));
  return paths.map((path) => path.split("/")[1]);
}

const isCatalogue = (path) => /^src\/(check\/)?messages\/.*\.json$/.test(path);

function importedByRust(file) {
  // The tests at the end of a file may use anything.
  const [withoutTests] = read(file).split("#[cfg(test)]\nmod tests {");
  const code = withoutTests.replace(/\/\/.*/g, "");
  const names = [];
  for (const [, one, several] of code.matchAll(/\bcrate::(?:(\w+)|\{([^;]*)\};)/g)) {
    if (one) names.push(one);
    else names.push(...several.replace(/::(\w+|\{[^}]*\})/g, "").match(/\w+/g));
  }
  // A name that lib.rs exports stands for the folder that it comes from.
  const exported = [...read("src/lib.rs").matchAll(/pub use (\w+)::([^;]*);/g)];
  const homeOf = (name) => exported.find(([, , path]) => path.match(/\w+/g).includes(name))?.[1];
  return names.map((name) => (foldersIn("src").includes(name) ? name : homeOf(name)));
}

for (const [top, extension, importedBy] of [
  ["src", /\.rs$/, importedByRust],
  ["www", /\.js$/, importedByScript],
]) {
  test(`a folder of ${top}/ imports only from those above it in the code map`, () => {
    const order = statedOrder(top);
    expect(order.toSorted()).toEqual(foldersIn(top).toSorted());
    const all = crossings(top, extension, importedBy);
    expect(all.length).toBeGreaterThan(100);
    const isAllowed = ({ file, from, to }) =>
      order.slice(0, order.indexOf(from)).includes(to) ||
      (to === "check" && REGISTRATIONS.includes(file));
    expect(all.filter((crossing) => !isAllowed(crossing))).toEqual([]);
  });
}

test("what is bundled apart from the page is imported only by the checker's part of it", () => {
  const all = crossings("www", /\.js$/, importedByScript);
  const fromPage = all.filter(({ file }) => !file.startsWith("www/check/worker/"));
  expect(fromPage.filter(({ to }) => BUNDLED_APART.includes(to))).toEqual([]);
  const ofEditor = filesIn("www/check/editor", /\.js$/).flatMap(pathsImportedBy);
  expect(ofEditor.filter((path) => !path.startsWith("www/check/editor/"))).toEqual([]);
});

test("the visualizer names the checker only where it is registered", () => {
  const files = [...filesIn("src", /\.rs$/), ...filesIn("www", /\.(js|css|html)$/)];
  const ofVisualizer = files.filter((file) => !/^(src|www)\/check\//.test(file));
  // Unlike the test of the order, this one sees types and comments too.
  const naming = ofVisualizer.filter((file) => /\bcheck(::|\/)/.test(read(file)));
  expect(naming.sort()).toEqual([...REGISTRATIONS, "src/lib.rs"].sort());
});
