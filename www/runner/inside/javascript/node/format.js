// What `console.log` prints. As in Node, only a plain number or string looks like an answer.

/** Node shows objects down to this depth. */
const DEEPEST = 3;

/** @param {unknown[]} values */
export function format(...values) {
  const [first, ...rest] = values;
  let parts = values;
  if (typeof first === "string" && rest.length > 0) {
    const filled = first.replace(/%[sdif%]/g, (mark) => fill(mark, rest));
    parts = [filled, ...rest];
  }
  return parts.map((part) => inspect(part, 0)).join(" ");
}

/**
 * @param {string} mark Such as "%d".
 * @param {unknown[]} values The value that fills the mark is taken out of this list.
 */
function fill(mark, values) {
  if (mark === "%%") return "%";
  if (values.length === 0) return mark;
  const value = values.shift();
  if (mark === "%s" || typeof value === "bigint") return inspect(value, 0);
  if (mark === "%i") return inspect(Math.trunc(Number(value)), 0);
  return inspect(Number(value), 0);
}

/**
 * @param {unknown} value
 * @param {number} depth
 * @returns {string}
 */
function inspect(value, depth) {
  if (typeof value === "string") return depth === 0 ? value : `'${value}'`;
  if (typeof value === "bigint") return `${value}n`;
  if (Object.is(value, -0)) return "-0";
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  if (depth === DEEPEST) return "[Object]";
  if (Symbol.iterator in value) return inspectList(/** @type {Iterable<unknown>} */ (value), depth);
  const fields = Object.entries(value).map(([key, item]) => `${key}: ${inspect(item, depth + 1)}`);
  return `{ ${fields.join(", ")} }`;
}

/**
 * @param {Iterable<unknown>} list
 * @param {number} depth
 */
function inspectList(list, depth) {
  const items = Array.from(list, (item) => inspect(item, depth + 1));
  const isGrid = depth === 0 && items[0]?.startsWith("[");
  if (isGrid) return `[\n  ${items.join(",\n  ")}\n]`;
  return `[ ${items.join(", ")} ]`;
}
