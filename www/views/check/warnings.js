// Warnings about a program, and the errors that it or its compiler printed.

import { element, linkButton } from "../../basics/dom.js";
import { t } from "../../locales/index.js";
import { goToLine } from "./editor.js";

/** @import { Key } from "../../locales/index.js" */

/**
 * The judge and the kits add these lines to a program's errors. The rest is the compiler's own words.
 * @type {{ line: RegExp, key: Key }[]}
 */
const OUR_LINES = [
  {
    line: /^ {2}\[the (?:(?<lines>\d+) lines|line) above, (?<times>\d+) more times\]$/,
    key: "errors.repeated",
  },
  { line: /^Out of memory$/, key: "errors.outOfMemory" },
  { line: /^Exit status (?<status>-?\d+)$/, key: "errors.exitStatus" },
  { line: /^main\.cpp:(?<line>\d+): no return$/, key: "errors.noReturn" },
];

/** @param {string} errors */
export function errorsBlock(errors) {
  const lines = errors.trim().split("\n").map(wordLine);
  return element("pre", { tabIndex: 0 }, lines.join("\n"));
}

/** @param {string} text */
export function wordLine(text) {
  for (const { line, key } of OUR_LINES) {
    const found = line.exec(text);
    if (found) return t(key, { ...found.groups, lines: Number(found.groups?.lines ?? 1) });
  }
  return text;
}

/**
 * @param {import("#wasm").Warning[]} warnings
 * @param {boolean} hasSameLines Whether the text on show is still the one that they are about.
 */
export function listWarnings(warnings, hasSameLines) {
  const list = element("ul", { className: "warnings" });
  for (const { kind, line, subject = "" } of warnings) {
    const item = element("li", {}, `△ ${t(`warning.${kind}`, { subject })} `);
    item.dataset.warning = kind;
    const label = line && t("judged.line", { line: String(line) });
    if (line && label && hasSameLines) item.append(linkButton(label, () => goToLine(line)));
    list.append(item);
  }
  return list;
}
