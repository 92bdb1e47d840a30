// Makes a Node script or module into one function expression, with each line where it was.

import { parse } from "acorn";
import MagicString from "magic-string";

/** @import { ImportDeclaration } from "acorn" */

const MAY_BE_MODULE = /^\s*(import|export)\b|\bawait\b/m;

/**
 * @param {string} text
 * @returns {{ code: string, moduleLine?: number }} With the first line that only a module may have.
 * @throws {SyntaxError} Acorn's, with the place in its `loc`.
 */
export function asFunction(text) {
  // A first line of `#!` is allowed in a file, but not in a function.
  const source = text.replace(/^#!/, "//");
  try {
    parse(source, { ecmaVersion: "latest", sourceType: "commonjs" });
    return { code: `(function () {${source}\n})` };
  } catch (error) {
    if (!MAY_BE_MODULE.test(source)) throw error;
    const code = `(async function () {"use strict";${moduleAsScript(source)}\n})`;
    return { code, moduleLine: Object(error).loc?.line };
  }
}

/**
 * Turns each import into a `require`, and takes the word `export` off each declaration.
 * @param {string} source
 */
function moduleAsScript(source) {
  const script = new MagicString(source);

  /**
   * @param {number} start
   * @param {number} end
   * @param {string} code
   */
  function replaceKeepingLines(start, end, code) {
    const lineBreaks = source.slice(start, end).replace(/[^\n]/g, "");
    script.update(start, end, code + lineBreaks);
  }

  const tree = parse(source, { ecmaVersion: "latest", sourceType: "module" });
  for (const node of tree.body) {
    if (node.type === "ImportDeclaration") {
      replaceKeepingLines(node.start, node.end, asRequires(node));
    } else if (node.type === "ExportNamedDeclaration" || node.type === "ExportDefaultDeclaration") {
      replaceKeepingLines(node.start, node.declaration?.start ?? node.end, "");
    }
  }
  return script.toString();
}

/** @param {ImportDeclaration} declaration */
function asRequires({ specifiers, source }) {
  let code = "";
  for (const specifier of specifiers) {
    // A module may declare a `require` of its own, so ours is named in full.
    let value = `globalThis.require(${source.raw})`;
    if (specifier.type === "ImportSpecifier" && specifier.imported.type === "Identifier") {
      value += `.${specifier.imported.name}`;
    }
    code += `const ${specifier.local.name} = ${value};`;
  }
  return code;
}
