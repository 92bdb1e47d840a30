// Adds calls of the tracer to a script, and leaves each line where it was. With T for the tracer:
//
//     1  function find(x) {
//     2    let root = x;
//     3    while (up[root] !== root)
//     4      root = up[root];
//     5    return root;
//     6  }
//
// becomes
//
//     1  function find(x) {T.enter(1,"find");T.receive("x",x);try{
//     2    ;T.step(2);let root = x,{}=T.first(0,T.declare("root",root));
//     3    while ((T.step(3),up[root] !== root))
//     4      {T.step(4);T.first(root = up[root],T.assign("root",root));}
//     5    ;T.step(5);return root;
//     6  }finally{T.leave()}}

import { parseExpressionAt } from "acorn";
import { ancestor } from "acorn-walk";
import MagicString from "magic-string";
import {
  beginsWithUseStrict,
  functionName,
  hasFunctionNamedAsVariable,
  isForEach,
  lineOf,
  nameIn,
  readIn,
  statementLineOf,
  targetsOf,
  variablesIn,
} from "./syntax.js";

/** @import * as acorn from "acorn" */
/** @import { Tracer } from "./tracer.js" */

/** What the script calls the tracer. No program is likely to use this name. */
export const TRACER = "$rollboard$";

/** These only hold other statements, or get their steps in another way. */
const STATEMENTS_WITHOUT_STEP = new Set([
  "BlockStatement",
  "EmptyStatement",
  "TryStatement",
  "WhileStatement",
  "DoWhileStatement",
  "FunctionDeclaration",
]);
const STATEMENT_LISTS = new Set(["BlockStatement", "SwitchCase", "StaticBlock"]);
const MAY_MAKE_LIST = new Set(["ArrayExpression", "CallExpression", "NewExpression"]);
/** An arrow function with one of these as its body is likely to be there for its effects. */
const BODIES_WITH_EFFECTS = new Set([
  "AssignmentExpression",
  "UpdateExpression",
  "ParenthesizedExpression",
]);

/**
 * @param {string} source One function expression in parentheses, which is the main program.
 * @param {boolean} [logsReads]
 * @returns {{ code: string, linesChangingLists: Set<number> }} No other line can change a list, so
 *   the tracer compares the lists with their copies only after those.
 */
export function instrument(source, logsReads = false) {
  const tree = parseExpressionAt(source, 0, {
    ecmaVersion: "latest",
    locations: true,
    preserveParens: true,
  });
  const script = new MagicString(source);
  /** @type {Set<number>} */
  const linesChangingLists = new Set();

  // The walk visits a node after its children, so each wrapping goes around those made before it.
  ancestor(tree, {
    Statement: (node, _, ancestors) => traceStatement(script, node, parentIn(ancestors)),
    VariableDeclaration: (node, _, ancestors) =>
      traceDeclaration(script, node, parentIn(ancestors)),
    AssignmentExpression: (node) => traceAssignment(script, node, node.left),
    UpdateExpression: (node) => traceAssignment(script, node, node.argument),
    MemberExpression(_node, _, ancestors) {
      if (logsReads) traceRead(script, ancestors);
    },
    Property: (node) => traceField(script, node),
    PropertyDefinition: (node) => traceField(script, node),
    WhileStatement: (node) => stepBefore(script, node.test, lineOf(node)),
    DoWhileStatement: (node) => stepBefore(script, node.test, lineOf(node.test)),
    ForStatement: (node) => traceFor(script, node),
    ForInStatement: (node) => traceForEach(script, node),
    ForOfStatement: (node) => traceForEach(script, node),
    Function(node, _, ancestors) {
      const parent = parentIn(ancestors);
      const isMainProgram = parent === tree;
      if (!isMainProgram) traceFunction(script, node, parent);
    },
    Expression(node, _, ancestors) {
      if (mayChangeList(node)) linesChangingLists.add(statementLineOf(ancestors));
    },
  });
  return { code: script.toString(), linesChangingLists };
}

/** @param {acorn.AnyNode[]} ancestors They end with the node itself. */
function parentIn(ancestors) {
  return ancestors[ancestors.length - 2];
}

/** @param {acorn.Expression} node */
function mayChangeList(node) {
  switch (node.type) {
    case "CallExpression":
    case "NewExpression":
      return true;
    case "UnaryExpression":
      return node.operator === "delete";
    case "AssignmentExpression":
      return targetsOf(node.left).some((target) => target.type === "MemberExpression");
    case "UpdateExpression":
      return targetsOf(node.argument).some((target) => target.type === "MemberExpression");
    default:
      return false;
  }
}

/**
 * @param {MagicString} script
 * @param {acorn.Statement} statement
 * @param {acorn.AnyNode} parent
 */
function traceStatement(script, statement, parent) {
  if (STATEMENTS_WITHOUT_STEP.has(statement.type)) return;
  // A directive such as "use strict" must stay first.
  if (statement.type === "ExpressionStatement" && statement.directive) return;
  // A label must stay right before its loop, and has a step of its own.
  if (parent.type === "LabeledStatement") return;

  const step = call("step", lineOf(statement));
  if (STATEMENT_LISTS.has(parent.type)) {
    // The statement before this one may lack its semicolon.
    wrap(script, statement, `;${step};`, "");
  } else {
    wrap(script, statement, `{${step};`, "}");
  }
}

/**
 * @param {MagicString} script
 * @param {acorn.VariableDeclaration} declaration
 * @param {acorn.AnyNode} parent
 */
function traceDeclaration(script, declaration, parent) {
  // The head of such a loop has room for only one declarator.
  if (isForEach(parent) && parent.left === declaration) return;
  for (const declarator of declaration.declarations) {
    // An empty pattern declares nothing, so it lets us run code between two declarators.
    const logging = call("first", 0, ...logVariables("declare", declarator.id));
    wrap(script, declarator, "", `,{}=${logging}`);
  }
}

/**
 * @param {MagicString} script
 * @param {acorn.AssignmentExpression | acorn.UpdateExpression} assignment
 * @param {acorn.AnyNode} pattern What it assigns to.
 */
function traceAssignment(script, assignment, pattern) {
  if (pattern.type === "MemberExpression") {
    if (!pattern.computed) wrapAsField(script, assignment, pattern.property);
    return;
  }
  const logging = logVariables("assign", pattern);
  // In a swap such as `[this.a, this.b] = [this.b, this.a]`, the fields are safe to read again.
  for (const target of targetsOf(pattern)) {
    if (target.type !== "MemberExpression" || target.computed) continue;
    if (target.object.type !== "ThisExpression") continue;
    const code = script.original.slice(target.start, target.end);
    logging.push(call("field", JSON.stringify(nameIn(target.property)), code));
  }
  if (logging.length === 0) return;
  wrap(script, assignment, `${TRACER}.first(`, `,${logging.join(",")})`);
}

/**
 * `a[y][x]` becomes `T.read(T.beginRead(),a[T.key((y))][T.key((x))],a)`.
 * @param {MagicString} script
 * @param {acorn.AnyNode[]} ancestors They end with the member expression.
 */
function traceRead(script, ancestors) {
  const read = readIn(ancestors);
  if (!read) return;
  for (const key of read.keys) wrap(script, key, `${TRACER}.key((`, "))");
  wrap(script, read.whole, `${TRACER}.read(${call("beginRead")},`, `,${read.container})`);
}

/**
 * @param {MagicString} script
 * @param {acorn.Property | acorn.AssignmentProperty | acorn.PropertyDefinition} field
 */
function traceField(script, { key, computed, value }) {
  if (computed || !value || !MAY_MAKE_LIST.has(value.type)) return;
  wrapAsField(script, value, key);
}

/**
 * Each round of the loop gets one step, in the first of these places that it has.
 * @param {MagicString} script
 * @param {acorn.ForStatement} loop
 */
function traceFor(script, loop) {
  const line = lineOf(loop);
  if (loop.update) stepBefore(script, loop.update, line);
  else if (loop.test) stepBefore(script, loop.test, line);
  else wrap(script, loop.body, `{${call("step", line)};`, "}");
}

/**
 * @param {MagicString} script
 * @param {acorn.ForInStatement | acorn.ForOfStatement} loop
 */
function traceForEach(script, loop) {
  const logging = [call("step", lineOf(loop))];
  if (loop.left.type === "VariableDeclaration") {
    logging.push(...logVariables("declare", loop.left.declarations[0].id));
  } else {
    logging.push(...logVariables("assign", loop.left));
  }
  wrap(script, loop.body, `{${logging.join(";")};`, "}");
}

/**
 * @param {MagicString} script
 * @param {acorn.Function} node
 * @param {acorn.AnyNode} parent
 */
function traceFunction(script, node, parent) {
  const name = functionName(node, parent);
  // A callback such as `(a, b) => a - b` is part of its line, and no call that a reader would follow.
  if (!name && node.expression && !BODIES_WITH_EFFECTS.has(node.body.type)) return;
  // A function that can pause would leave the calls out of order.
  if (node.async || node.generator) return;
  // A function and a `var` may share a name at the top of a function, but not inside our `try`.
  if (hasFunctionNamedAsVariable(node)) return;

  if (node.expression) {
    wrap(script, node.body, `{${call("step", lineOf(node.body))};return (`, ")}");
  }
  const opening = [];
  if (beginsWithUseStrict(node)) opening.push('"use strict"');
  opening.push(call("enter", lineOf(node), JSON.stringify(name ?? "")));
  for (const parameter of node.params) opening.push(...logVariables("receive", parameter));
  wrap(script, node.body, `{${opening.join(";")};try`, `finally{${call("leave")}}}`);
}

/**
 * @param {MagicString} script
 * @param {acorn.Expression} expression
 * @param {number} line
 */
function stepBefore(script, expression, line) {
  wrap(script, expression, `(${call("step", line)},`, ")");
}

/**
 * @param {MagicString} script
 * @param {acorn.Node} value
 * @param {acorn.AnyNode} key A field is followed only if this is a name.
 */
function wrapAsField(script, value, key) {
  const name = nameIn(key);
  if (name) wrap(script, value, `${TRACER}.field(${JSON.stringify(name)},`, ")");
}

/**
 * @param {MagicString} script
 * @param {acorn.Node} node
 * @param {string} before
 * @param {string} after
 */
function wrap(script, node, before, after) {
  script.prependRight(node.start, before);
  script.appendLeft(node.end, after);
}

/**
 * Gives the code that tells the tracer of each variable in a pattern.
 * @param {"declare" | "assign" | "receive"} method
 * @param {acorn.AnyNode} pattern
 */
function logVariables(method, pattern) {
  return variablesIn(pattern).map((name) => call(method, JSON.stringify(name), name));
}

/**
 * Gives the code of a call of the tracer.
 * @param {keyof Tracer} method
 * @param {(string | number)[]} values Each is code.
 */
function call(method, ...values) {
  return `${TRACER}.${method}(${values.join(",")})`;
}
