// Questions that instrument.js asks about acorn's syntax tree.

import { simple } from "acorn-walk";

/** @import { AnyNode, Function as FunctionNode, Identifier, MemberExpression, Node } from "acorn" */

/** These nodes only read the expressions in them. */
const ONLY_READING = new Set([
  "ArrayExpression",
  "ArrowFunctionExpression",
  "BinaryExpression",
  "ConditionalExpression",
  "IfStatement",
  "LogicalExpression",
  "ReturnStatement",
  "SwitchStatement",
  "VariableDeclarator",
  "WhileStatement",
]);

/** @param {Node} node It must have been parsed with `locations`. */
export function lineOf(node) {
  return node.loc?.start.line ?? 0;
}

/**
 * Gives the line of the statement, or of the arrow function's body, that an expression is part of.
 * @param {AnyNode[]} ancestors They end with the expression itself.
 */
export function statementLineOf(ancestors) {
  for (let at = ancestors.length - 1; at > 0; at--) {
    const node = ancestors[at];
    const parent = ancestors[at - 1];
    const isArrowBody = parent.type === "ArrowFunctionExpression" && node === parent.body;
    const isStatement = node.type.endsWith("Statement") || node.type.endsWith("Declaration");
    if (isArrowBody || (isStatement && !isInLoopHead(node, parent))) return lineOf(node);
  }
  return 0;
}

/**
 * @param {AnyNode} node
 * @param {AnyNode} parent
 */
function isInLoopHead(node, parent) {
  if (parent.type === "ForStatement" || isForEach(parent)) return node !== parent.body;
  return false;
}

/**
 * Recognises a read of `a[i]` or `a[i][j]`, where `a` is a variable or a field of one.
 * @param {AnyNode[]} ancestors They end with the expression itself.
 * @returns {{ whole: AnyNode, container: string, keys: AnyNode[] } | undefined}
 */
export function readIn(ancestors) {
  const whole = ancestors[ancestors.length - 1];
  const keys = [];
  let inner = whole;
  while (inner.type === "MemberExpression" && inner.computed) {
    keys.unshift(inner.property);
    inner = inner.object;
  }
  const container = plainPathOf(inner);
  if (!container || keys.length === 0 || keys.length > 2) return undefined;
  return isOnlyRead(ancestors) ? { whole, container, keys } : undefined;
}

/**
 * Gives the code of `a`, `this.a` or `b.a`, which can be run again with no effect.
 * @param {AnyNode} node
 * @returns {string | undefined}
 */
function plainPathOf(node) {
  if (node.type === "Identifier") return node.name;
  if (node.type !== "MemberExpression" || node.computed || node.optional) return undefined;
  if (node.property.type !== "Identifier") return undefined;
  if (node.object.type === "ThisExpression") return `this.${node.property.name}`;
  if (node.object.type === "Identifier") return `${node.object.name}.${node.property.name}`;
  return undefined;
}

/**
 * Tells whether a call could stand in the expression's place. That is known of these places only.
 * @param {AnyNode[]} ancestors They end with the expression itself.
 * @returns {boolean}
 */
function isOnlyRead(ancestors) {
  const node = ancestors[ancestors.length - 1];
  const parent = ancestors[ancestors.length - 2];
  switch (parent.type) {
    case "ChainExpression":
    case "ParenthesizedExpression":
      return isOnlyRead(ancestors.slice(0, -1));
    case "AssignmentExpression":
      return node === parent.right;
    case "CallExpression":
      return node !== parent.callee;
    case "MemberExpression":
      return node === parent.property;
    case "UnaryExpression":
      return parent.operator !== "delete" && parent.operator !== "typeof";
    default:
      return ONLY_READING.has(parent.type);
  }
}

/** @param {AnyNode} node */
export function isForEach(node) {
  return node.type === "ForInStatement" || node.type === "ForOfStatement";
}

/**
 * Gives what a pattern assigns to. For `[a, { b = 1 }, c.d]`, that is `a`, `b` and `c.d`.
 * @param {AnyNode | null} pattern Null for a hole, as in `[, a]`.
 * @returns {(Identifier | MemberExpression)[]}
 */
export function targetsOf(pattern) {
  switch (pattern?.type) {
    case "Identifier":
    case "MemberExpression":
      return [pattern];
    case "ArrayPattern":
      return pattern.elements.flatMap(targetsOf);
    case "ObjectPattern":
      return pattern.properties.flatMap(targetsOf);
    case "Property":
      return targetsOf(pattern.value);
    case "AssignmentPattern":
      return targetsOf(pattern.left);
    case "RestElement":
      return targetsOf(pattern.argument);
    case "ParenthesizedExpression":
      return targetsOf(pattern.expression);
    default:
      return [];
  }
}

/**
 * Gives the names of the variables that a pattern assigns to.
 * @param {AnyNode} pattern
 */
export function variablesIn(pattern) {
  const variables = targetsOf(pattern).filter((target) => target.type === "Identifier");
  return variables.map((variable) => variable.name);
}

/**
 * @param {AnyNode} node
 * @returns {string | undefined} Undefined unless the node is a plain or a private name.
 */
export function nameIn(node) {
  if (node.type === "Identifier" || node.type === "PrivateIdentifier") return node.name;
  return undefined;
}

/**
 * Gives a function's own name, or else that of the variable or the field that it is put in.
 * @param {FunctionNode} node
 * @param {AnyNode} parent
 */
export function functionName(node, parent) {
  if (node.id) return node.id.name;
  if (parent.type === "VariableDeclarator") return nameIn(parent.id);
  if ("key" in parent) return nameIn(parent.key);
  if ("left" in parent) return nameIn(parent.left);
  return undefined;
}

/**
 * Tells whether a function's body declares both a function and a variable of one name.
 * @param {FunctionNode} node
 */
export function hasFunctionNamedAsVariable({ body }) {
  if (body.type !== "BlockStatement") return false;
  const functions = body.body.filter((statement) => statement.type === "FunctionDeclaration");
  if (functions.length === 0) return false;
  /** @type {Set<string>} */
  const variables = new Set();
  simple(body, {
    VariableDeclarator({ id }) {
      for (const name of variablesIn(id)) variables.add(name);
    },
  });
  return functions.some(({ id }) => variables.has(id.name));
}

/** @param {FunctionNode} node */
export function beginsWithUseStrict({ body }) {
  if (body.type !== "BlockStatement") return false;
  const [first] = body.body;
  return first?.type === "ExpressionStatement" && first.directive === "use strict";
}
