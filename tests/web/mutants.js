// Small changes of a right JavaScript program, and a quick way to run each.

import { parse } from "acorn";
import { full, simple } from "acorn-walk";
import MagicString from "magic-string";

const OTHER_OPERATORS = {
  "<": ["<="],
  "<=": ["<"],
  ">": [">="],
  ">=": [">", "==="],
  "===": ["<=", ">="],
  "!==": ["<", ">"],
  "+": ["-"],
  "-": ["+"],
  "&&": ["||"],
  "||": ["&&"],
  "+=": ["="],
};
const NARROW_ARRAYS = ["Int8Array", "Uint8Array", "Int16Array", "Uint16Array"];

const treeOf = (source) => parse(source, { ecmaVersion: "latest" });
const sizesOf = ({ input }) => input.split(/\s/, 2).map(Number);

function mutant(source, { start, end }, replacement) {
  const line = source.slice(0, start).split("\n").length;
  const name = `line ${line}: ${source.slice(start, end).trim()} → ${replacement}`;
  const changed = source.slice(0, start) + replacement + source.slice(end);
  return { name, source: changed, mayDifferOn: () => true };
}

/** Each has another operator, another number, or a narrower array. */
export function slipsIn(source) {
  const mutants = [];
  full(treeOf(source), (node) => {
    for (const other of (node.left && OTHER_OPERATORS[node.operator]) || []) {
      const start = source.indexOf(node.operator, node.left.end);
      mutants.push(mutant(source, { start, end: start + node.operator.length }, other));
    }
    if (typeof node.value === "number") {
      const { value } = node;
      for (const other of new Set([value - 1, value + 1, value >> 1, Math.floor(0.9 * value)])) {
        if (other !== value) mutants.push(mutant(source, node, `(${other})`));
      }
    }
    if (node.name === "Int32Array") {
      for (const narrow of NARROW_ARRAYS) mutants.push(mutant(source, node, narrow));
    }
  });
  return mutants;
}

/**
 * Each cuts one value off at a limit, or wraps it round there, as a small type, array or loop would.
 * A limit is an expression, which may use the first two numbers of the board: `side` and `second`.
 * A limit that the value passes on none of the boards changes nothing, and is left out.
 */
export function limitsIn(source, limits, boards) {
  const values = valuesReadIn(source);
  const largest = new Map(boards.map((board) => [board, largestOn(board, source, values)]));
  const mutants = [];
  for (const limit of limits) {
    const limitFor = new Function("side", "second", `return ${limit}`);
    const limitOn = new Map(boards.map((board) => [board, limitFor(...sizesOf(board))]));
    for (const [index, node] of values.entries()) {
      const mayDifferOn = (board) => largest.get(board)[index] > limitOn.get(board);
      if (!boards.some(mayDifferOn)) continue;
      for (const how of ["cutOff", "wrapped"]) {
        const limited = `${how}(${source.slice(node.start, node.end)}, ${limit})`;
        mutants.push({ ...mutant(source, node, limited), mayDifferOn });
      }
    }
  }
  return mutants;
}

function valuesReadIn(source) {
  const tree = treeOf(source);
  const notRead = new Set();
  simple(tree, {
    UpdateExpression: ({ argument }) => notRead.add(argument),
    AssignmentExpression: ({ left }) => notRead.add(left),
    MemberExpression: ({ object }) => notRead.add(object),
    CallExpression: ({ callee }) => notRead.add(callee),
    NewExpression: ({ callee }) => notRead.add(callee),
    VariablePattern: (name) => notRead.add(name),
  });
  const values = [];
  full(tree, (node) => {
    const isValue = node.type === "Identifier" || node.computed || node.type === "CallExpression";
    if (isValue && !notRead.has(node)) values.push(node);
  });
  return values;
}

const notingPrograms = new Map();

/** Gives the largest number that each of the values ever is on this board. */
function largestOn(board, source, values) {
  if (!notingPrograms.has(source)) {
    const noting = new MagicString(source);
    for (const [index, { start, end }] of values.entries()) {
      noting.prependRight(start, "noted(").appendLeft(end, `, ${index})`);
    }
    notingPrograms.set(source, runnerOf(noting.toString()));
  }
  const largest = new Float64Array(values.length);
  notingPrograms.get(source)(board, (value, index) => {
    if (typeof value === "number" && value > largest[index]) largest[index] = value;
    return value;
  });
  return largest;
}

/** Gives a function from a board to whether the program is right on it. */
export function checkerOf(source) {
  const run = runnerOf(source);
  return (board) => {
    try {
      return run(board).trim() === board.output.trim();
    } catch {
      return false;
    }
  };
}

const cutOff = (value, limit) => Math.min(value, limit);
const wrapped = (value, limit) => value % (limit + 1);

/** The rounds of its loops are counted, so that an endless one throws. */
function runnerOf(source) {
  const guarded = new MagicString(source);
  const guard = ({ body }) =>
    guarded.appendLeft(body.start, "if (--roundsLeft < 0) throw 0; else ");
  simple(treeOf(source), { ForStatement: guard, WhileStatement: guard });
  const given = "require, console, cutOff, wrapped, noted, roundsLeft, side, second";
  const program = new Function(given, guarded.toString());

  return (board, noted) => {
    let printed = "";
    const require = () => ({ readFileSync: () => board.input });
    const console = { log: (text) => (printed += text) };
    const rounds = 500_000 + 5 * board.input.length;
    program(require, console, cutOff, wrapped, noted, rounds, ...sizesOf(board));
    return printed;
  };
}
