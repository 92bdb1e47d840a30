// Zoomed out: the flow, as streams that are wider where more balls pass.

/** CSS pixels between the lines that could be drawn. A long corridor would fill them all. */
const SPACING = { usual: 3.4, corridor: 9 };
const WIDTHS = 10;

/** @type {(pen: import("./frame.js").Pen, frame: import("./frame.js").Frame) => void} */
export function drawStreams(pen, { scene, summary, area, camera: { k }, grid, theme, centre }) {
  const spacing = summary.hasLongPath ? SPACING.corridor : SPACING.usual;
  const block = 2 ** Math.max(0, Math.min(12, Math.ceil(Math.log2(spacing / k))));
  const lines = scene.streams(area, block);
  const widest = summary.hasLongPath ? 5 : 9;
  // As rivers do, a stream with four times the balls is twice as wide. Traffic is 4 log₂ of them.
  const fullest =
    4 * Math.log2(Math.max(64, (grid.rows * grid.cols) / Math.sqrt(summary.rootCount)));
  const paths = Array.from({ length: WIDTHS }, () => new Path2D());
  /** @param {number} traffic */
  const rankOf = (traffic) =>
    Math.max(0, Math.min(WIDTHS - 1, Math.round((fullest - traffic) / 3)));
  for (const { from, to, rank } of joinedAlongRows(lines, rankOf, grid.cols)) {
    const [x, y] = centre(from);
    const [toX, toY] = centre(to);
    paths[rank].moveTo(x, y);
    paths[rank].lineTo(toX, toY);
  }
  for (const [rank, path] of paths.entries()) {
    const width = widest * 2 ** ((-3 * rank) / 8);
    pen.globalAlpha = Math.min(0.8, 0.32 * width ** 1.4);
    [pen.strokeStyle, pen.lineWidth] = [theme.stream, width];
    // Round ends are slow to draw, and show only on a wide stroke.
    pen.lineCap = width > 5 ? "round" : "square";
    pen.stroke(path);
  }
  [pen.globalAlpha, pen.lineCap] = [1, "round"];
}

/**
 * A corridor's lap comes as one short line for each block, and one long line is far quicker to draw.
 * @param {Uint32Array} lines Three numbers for each: two cells, and the traffic between them.
 * @param {(traffic: number) => number} rankOf
 * @param {number} cols
 */
function joinedAlongRows(lines, rankOf, cols) {
  /** @type {{ from: number, to: number, rank: number }[]} */
  const joined = [];
  /** @type {(one: number, other: number) => boolean} */
  const shareRow = (one, other) => Math.floor(one / cols) === Math.floor(other / cols);
  for (let at = 0; at < lines.length; at += 3) {
    const from = Math.min(lines[at], lines[at + 1]);
    const to = Math.max(lines[at], lines[at + 1]);
    const rank = rankOf(lines[at + 2]);
    const last = joined.at(-1);
    if (last?.to === from && last.rank === rank && shareRow(last.from, to)) last.to = to;
    else joined.push({ from, to, rank });
  }
  return joined;
}
