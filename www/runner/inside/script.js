// Makes a Node script or module into one function expression, with each line where it was.

import { parse } from "acorn";

/** @param {string} text @throws {SyntaxError} With its place in `loc`. */
export function asFunction(text) {
  const source = text.replace(/^#!/, "//");
  try {
    parse(source, { ecmaVersion: "latest", sourceType: "commonjs" });
    return `(function () {${source}\n})`;
  } catch (error) {
    if (!/^\s*(import|export)\b|\bawait\b/m.test(source)) throw error;
  }
  let script = source;
  for (const node of parse(source, {
    ecmaVersion: "latest",
    sourceType: "module",
  }).body.reverse()) {
    const replace = (/** @type {number} */ end, code = "") => {
      const breaks = source.slice(node.start, end).replace(/[^\n]/g, "");
      script = script.slice(0, node.start) + code + breaks + script.slice(end);
    };
    if (node.type === "ImportDeclaration") replace(node.end, requires(node));
    if (node.type === "ExportNamedDeclaration") replace(node.declaration?.start ?? node.end);
    if (node.type === "ExportDefaultDeclaration") replace(node.declaration.start);
  }
  return `(async function () {"use strict";${script}\n})`;
}

/** @param {import("acorn").ImportDeclaration} node */
function requires({ specifiers, source }) {
  const statements = specifiers.map((specifier) => {
    const imported = specifier.type === "ImportSpecifier" && specifier.imported;
    const part = imported && "name" in imported ? `.${imported.name}` : "";
    return `const ${specifier.local.name} = globalThis.require(${source.raw})${part};`;
  });
  return statements.join("");
}
