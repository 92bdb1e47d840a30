// Adds calls of the tracer to a script, and leaves each line where it was.

import { parse } from "acorn";

/** What the script calls the tracer. */
export const TRACER = "$rollboard$";

/** @typedef {any} Node Of any of acorn's many kinds. */

const UNSTEPPED = /^(Block|Empty|Try|While|DoWhile)Statement$|^FunctionDeclaration$/;
const MAKES_LIST = /^(Array|Call|New)Expression$/;

/** @type {(pattern: Node) => Node[]} The names and members that it assigns to. */
function targetsOf(pattern) {
  if (!pattern) return [];
  if (/^(Identifier|MemberExpression)$/.test(pattern.type)) return [pattern];
  const { elements, properties, left, value, argument, expression } = pattern;
  return (elements ?? properties ?? [left ?? value ?? argument ?? expression]).flatMap(targetsOf);
}

/** @type {(node: Node) => Node[]} Of a shorthand property's two, the longer comes first. */
const childrenOf = (node) =>
  Object.values(node)
    .flat()
    .filter((child) => child?.type)
    .sort((one, other) => one.start - other.start || other.end - one.end);

/** @type {(method: string, ...values: unknown[]) => string} */
const call = (method, ...values) => `${TRACER}.${method}(${values.join(",")})`;

/** @type {(method: string, ...patterns: Node[]) => string[]} */
const logs = (method, ...patterns) =>
  patterns
    .flatMap(targetsOf)
    .flatMap(({ name }) => (name ? call(method, JSON.stringify(name), name) : []));

/**
 * @param {string} source One function expression, which is the main program.
 * @returns {{ code: string, busyLines: Set<number> }} Only the busy lines can change a list.
 */
export function instrument(source) {
  const tree = parse(source, { ecmaVersion: "latest", locations: true, preserveParens: true });
  const main = /** @type {Node} */ (tree).body[0].expression.expression;
  const busyLines = new Set();

  /** @type {(node: Node, parent: Node, outerLine: number) => string} */
  function rewrite(node, parent, outerLine) {
    const isInHead = /^For/.test(parent.type) && node !== parent.body;
    const isStatement = /(Statement|Declaration)$/.test(node.type) && !isInHead;
    const isBody = parent.type === "ArrowFunctionExpression" && node === parent.body;
    const line = isStatement || isBody ? node.loc.start.line : outerLine;
    let [code, end] = ["", node.start];
    for (const child of childrenOf(node)) {
      if (child.start < end) continue;
      code +=
        source.slice(end, child.start) + inPlace(rewrite(child, node, line), child, node, parent);
      end = child.end;
    }
    code = withLogs(code + source.slice(end, node.end), node, line);
    const isLabelled = parent.type === "LabeledStatement";
    if (!isStatement || node.directive || isLabelled || UNSTEPPED.test(node.type)) return code;
    const stepped = `;${call("step", line)};${code}`;
    return /^(BlockStatement|SwitchCase|StaticBlock)$/.test(parent.type) ? stepped : `{${stepped}}`;
  }

  /** @type {(code: string, node: Node, line: number) => string} */
  function withLogs(code, node, line) {
    if (/^(Call|New)Expression$/.test(node.type) || node.operator === "delete") busyLines.add(line);
    if (!/^(Assignment|Update)Expression$/.test(node.type)) return code;
    const target = node.left ?? node.argument;
    const members = targetsOf(target).filter(({ object }) => object);
    if (members.length > 0) busyLines.add(line);
    const attributes = members.filter(({ computed }) => !computed);
    /** @type {(member: Node, value: string) => string} */
    const bind = ({ property }, value) => call("bind", JSON.stringify(property.name), value);
    if (attributes[0] === target) return bind(target, code);
    const swapped = attributes.filter(({ object }) => object.type === "ThisExpression");
    const all = [
      ...logs("assign", target),
      ...swapped.map((member) => bind(member, source.slice(member.start, member.end))),
    ];
    return all.length > 0 ? call("keep", code, ...all) : code;
  }

  /** @type {(code: string, node: Node, parent: Node, grandparent: Node) => string} */
  function inPlace(code, node, parent, grandparent) {
    const { type, body, test, update, left, key, params } = parent;
    const step = call("step", (type === "DoWhileStatement" ? test : parent).loc.start.line);
    if (params && node === body) return parent === main ? code : asCall(code, parent, grandparent);
    if (node.type === "VariableDeclarator" && grandparent.left !== parent) {
      return `${code},{}=${call("keep", 0, ...logs("declare", node.id))}`;
    }
    if (/^(For|While|DoWhile)Statement$/.test(type) && node === (update ?? test ?? body)) {
      return node === body ? `{${step};${code}}` : `(${step},${code})`;
    }
    if (/^For(In|Of)/.test(type) && node === body) {
      const own = left.declarations
        ? logs("declare", left.declarations[0].id)
        : logs("assign", left);
      return `{${[step, ...own].join(";")};${code}}`;
    }
    const isField = key?.name && !parent.computed && node === parent.value;
    return isField && MAKES_LIST.test(node.type) ? call("bind", `"${key.name}"`, code) : code;
  }

  /** @type {(code: string, node: Node, parent: Node) => string} `node` is the function. */
  function asCall(code, { id, params, body, async, generator, expression, loc }, parent) {
    const name = (id ?? parent.id ?? parent.key ?? parent.left)?.name;
    const isLight = !name && expression && !/^(Assignment|Update|Paren)/.test(body.type);
    // Inside `try`, a function may not share its name with a `var`.
    const clashes = body.body?.some?.(
      (/** @type {Node} */ { id }) => id && code.includes(`declare("${id.name}"`),
    );
    // One that can pause would leave the stack out of order.
    if (isLight || clashes || async || generator) return code;
    const enter = [
      call("enter", loc.start.line, JSON.stringify(name ?? "")),
      ...logs("receive", ...params),
    ];
    const inside = expression ? `{${call("step", body.loc.start.line)};return (${code})}` : code;
    const strict = body.body?.[0]?.directive === "use strict" ? '"use strict";' : "";
    return `{${strict}${enter.join(";")};try${inside}finally{${call("leave")}}}`;
  }

  return { code: rewrite(main, tree, 0), busyLines };
}
