// Makes licence notices from the licence files of whatever is bundled.
// `node xtask/licences.js TARGET` prints those of the command.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { compiledInto, standardLibrary } from "./licences/fixed.js";
import { readTerms } from "./licences/terms.js";

export { standardLibrary };

/** @typedef {{ name: string, texts: string[] }} Package A package, with its licences' texts. */
/** @typedef {{ name: string, version: string, license?: string | null }} Manifest */

/**
 * @typedef {object} Section
 * @property {string} terms
 * @property {Map<string, Set<string>>} users The copyright lines of each package with these terms.
 */

const LICENCE_FILE = /^(licen[cs]e|notice)/i;
const PACKAGE_FOLDER = /.*node_modules\/(@[^/]+\/)?[^/]+/;
const COPYRIGHT_LINE = /^(Copyright |All rights reserved)/;
const TITLE_LINE = /^(The )?(MIT|ISC) License/i;

/**
 * Writes each distinct text once, under the packages that use it and their copyright lines.
 * @param {Package[]} packages
 */
export function notices(packages) {
  /** @type {Map<string, Section>} */
  const sections = new Map();
  for (const { name, texts } of packages) {
    for (const text of texts) {
      const { copyright, terms } = splitLicence(text);
      // Copies of one licence differ in their case, their quotation marks and their wrapping.
      const key = terms.toLowerCase().replace(/\W/g, "");
      const section = sections.get(key) ?? { terms, users: new Map() };
      const known = section.users.get(name) ?? [];
      section.users.set(name, new Set([...known, ...copyright]));
      sections.set(key, section);
    }
  }
  return [...sections.values()].map(formatSection).join("\n----\n\n");
}

/**
 * Parts the copyright lines at the top of a licence from its terms. A copyright line further down
 * belongs to the text around it, and stays there.
 * @param {string} text
 */
function splitLicence(text) {
  const lines = text.split("\n").map((line) => line.trim());
  const copyright = [];
  while (lines.length > 0) {
    const line = lines[0];
    if (COPYRIGHT_LINE.test(line)) {
      copyright.push(line);
    } else if (line !== "" && !TITLE_LINE.test(line)) {
      break;
    }
    lines.shift();
  }
  // Each paragraph becomes one line, so that the page can wrap it to any width.
  const body = lines.join("\n").trim();
  const paragraphs = body.split(/\n{2,}/);
  const unwrapped = paragraphs.map((paragraph) => paragraph.replace(/\s+/g, " "));
  return { copyright, terms: unwrapped.join("\n\n") };
}

/** @param {Section} section */
function formatSection({ terms, users }) {
  let heading = "";
  for (const [name, copyright] of users) {
    heading += `${name}\n`;
    for (const line of copyright) {
      heading += `  ${line}\n`;
    }
  }
  return `${heading}\n${terms}\n`;
}

/**
 * Finds the crates that are linked into rollboard for a target, rollboard included.
 * @param {string} target
 * @param {string[]} flags Cargo's flags that choose features.
 * @returns {Package[]}
 */
export function crates(target, ...flags) {
  // `cargo tree` can leave out what only runs during the build, but it gives no folders.
  const onlyLinked = ["--package=rollboard", "--edges=normal,no-proc-macro", "--prefix=none"];
  const tree = cargo("tree", ...onlyLinked, "--target", target, ...flags);
  const linked = new Set(tree.match(/^\S+ v\S+/gm));

  /** @type {{ packages: (Manifest & { manifest_path: string })[] }} */
  const metadata = JSON.parse(cargo("metadata", "--format-version=1", "--filter-platform", target));
  const packages = [];
  for (const manifest of metadata.packages) {
    if (linked.has(`${manifest.name} v${manifest.version}`)) {
      packages.push(readPackage(dirname(manifest.manifest_path), manifest));
    }
  }
  return packages;
}

/** @param {string[]} words */
function cargo(...words) {
  return execFileSync("cargo", ["--locked", "--color=never", ...words], {
    encoding: "utf8",
    maxBuffer: Infinity,
  });
}

/**
 * Finds the npm packages that bundled files come from.
 * @param {string[]} inputs The paths of the files, with "/" as esbuild gives them.
 * @returns {Package[]}
 */
export function npmPackages(inputs) {
  /** @type {Set<string>} */
  const folders = new Set();
  for (const path of inputs) {
    const match = path.match(PACKAGE_FOLDER);
    if (match) folders.add(match[0]);
  }

  const packages = [];
  for (const folder of folders) {
    /** @type {Manifest} */
    const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const compiled = compiledInto(manifest.name, manifest.version);
    if (compiled) {
      packages.push(...compiled);
    } else {
      packages.push(readPackage(folder, manifest));
    }
  }
  return packages;
}

/**
 * Reads a package's licence files, except those named after a licence that is declined.
 * @param {string} folder
 * @param {Manifest} manifest
 * @returns {Package}
 */
function readPackage(folder, { name, license }) {
  const declined = declinedLicences(license ?? "");
  const texts = [];
  for (const file of readdirSync(folder).sort()) {
    const isDeclined = declined.some((word) => file.toLowerCase().includes(word));
    if (LICENCE_FILE.test(file) && !isDeclined) {
      texts.push(readFileSync(join(folder, file), "utf8"));
    }
  }
  if (texts.length === 0) throw new Error(`${name} has no licence file`);
  if (texts.some(isApacheHeader)) texts.push(readTerms("Apache-2.0"));
  return { name, texts };
}

/**
 * Where a package offers a choice, MIT is taken, or else the first. This gives the first word of
 * each other licence: ["apache"] for "(Apache-2.0 OR MIT) AND Unicode-3.0".
 * @param {string} expression An SPDX expression. Older crates write "/" for "OR".
 */
function declinedLicences(expression) {
  const declined = [];
  for (const required of expression.split(" AND ")) {
    const choices = required.split(/ OR |\//).map(firstWord);
    const taken = choices.includes("mit") ? "mit" : choices[0];
    for (const choice of choices) {
      if (choice !== taken) declined.push(choice);
    }
  }
  return declined;
}

/** @param {string} licence */
function firstWord(licence) {
  const match = licence.toLowerCase().match(/\w+/);
  return match ? match[0] : "";
}

/**
 * Some packages ship only the header that links to the Apache License, which itself requires that
 * a whole copy is handed on.
 * @param {string} text
 */
function isApacheHeader(text) {
  const refersToIt = text.includes("Licensed under the Apache License, Version 2.0");
  const holdsIt = text.includes("TERMS AND CONDITIONS");
  return refersToIt && !holdsIt;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const target = process.argv[2];
  if (target) {
    process.stdout.write(notices([...crates(target), ...standardLibrary(target)]));
  } else {
    console.error("Usage: node xtask/licences.js TARGET, such as x86_64-unknown-linux-musl");
    process.exitCode = 2;
  }
}
