// What `console.log` prints. As in Node, only a plain number or string looks like an answer.

const DEEPEST = 3;

/** @param {unknown[]} values */
export function format(...values) {
  const [first, ...rest] = values;
  /** @param {string} mark */
  function fill(mark) {
    if (mark === "%%") return "%";
    if (rest.length === 0) return mark;
    const value = rest.shift();
    if (mark === "%s" || typeof value === "bigint") return inspect(value);
    return inspect(mark === "%i" ? Math.trunc(Number(value)) : Number(value));
  }
  const isPattern = typeof first === "string" && rest.length > 0;
  const parts = isPattern ? [first.replace(/%[sdif%]/g, fill), ...rest] : values;
  return parts.map((value) => inspect(value)).join(" ");
}

/** @type {(value: unknown, depth?: number) => string} */
function inspect(value, depth = 0) {
  if (typeof value === "string") return depth ? `'${value}'` : value;
  if (typeof value === "bigint") return `${value}n`;
  if (Object.is(value, -0)) return "-0";
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  if (depth === DEEPEST) return "[Object]";
  if (!(Symbol.iterator in value)) {
    const fields = Object.entries(value).map(([key, it]) => `${key}: ${inspect(it, depth + 1)}`);
    return `{ ${fields.join(", ")} }`;
  }
  const items = Array.from(/** @type {Iterable<unknown>} */ (value), (it) =>
    inspect(it, depth + 1),
  );
  const isGrid = depth === 0 && items[0]?.startsWith("[");
  return isGrid ? `[\n  ${items.join(",\n  ")}\n]` : `[ ${items.join(", ")} ]`;
}
