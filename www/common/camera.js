// Where the board lies on the canvas. Shared by the page thread and the worker.

/** @typedef {{ x: number, y: number, k: number }} Camera The top left corner, and CSS pixels a cell. */
/**
 * A part of the board, in cells. Unlike a camera, it means the same on any screen.
 * @typedef {{ left: number, top: number, across: number, down: number, cellSize: number }} Region
 */
/** @typedef {{ width: number, height: number }} Size */
/** @typedef {{ rows: number, cols: number }} Grid */

/** Room for the row and column numbers. */
export const GUTTER = { left: 38, top: 26 };
/** Room for a pile on the board's edge. */
export const MARGIN = 24;
export const SMALLEST_NUMBERED = 28;
export const SMALLEST_WITH_ARROW = 14;
/** Enough for a height and a cell number of eight digits. */
const ROOMY_CELL = 100;
/** Nothing in Explain is written smaller. */
export const SMALLEST_TEXT = 14;
/** Of the text's size, in the widest usual font. */
export const DIGIT_WIDTH = 0.64;
export const MOST_MARKED_ROOTS = 40;
const LARGEST_CELL = 170;
export const CLOSEST_ZOOM = 1.5 * LARGEST_CELL;

/**
 * @param {Size} size
 * @param {Grid} grid
 * @returns {Camera}
 */
export function fitted({ width, height }, { rows, cols }) {
  const room = {
    width: Math.max(1, width - GUTTER.left - MARGIN),
    height: Math.max(1, height - GUTTER.top - MARGIN),
  };
  const largest = Math.min(CLOSEST_ZOOM, Math.max(LARGEST_CELL, height / 4));
  const k = Math.min(room.width / cols, room.height / rows, largest);
  return {
    x: Math.round(Math.max(GUTTER.left, (width - k * cols) / 2)),
    y: Math.round(GUTTER.top + (room.height - k * rows) / 2),
    k,
  };
}

/**
 * @param {Camera | Region | null} framing Null is the whole board.
 * @param {Size} size
 * @param {Grid} grid
 * @returns {Camera}
 */
export function cameraFor(framing, size, grid) {
  if (framing && "k" in framing) return framing;
  if (!framing || size.width * size.height === 0) return fitted(size, grid);
  const { left, top, across, down, cellSize } = framing;
  const isSameScreen =
    Math.abs(across * cellSize - size.width) + Math.abs(down * cellSize - size.height) < 2;
  if (!isSameScreen && holdsAll(framing, grid)) return fitted(size, grid);
  // On a smaller screen, numbers that could be read matter more than the region's edges.
  const least = cellSize >= SMALLEST_NUMBERED ? Math.min(cellSize, ROOMY_CELL) : 0;
  const k = Math.max(least, Math.min(size.width / across, size.height / down, CLOSEST_ZOOM));
  return {
    x: size.width / 2 - (left + across / 2) * k,
    y: size.height / 2 - (top + down / 2) * k,
    k,
  };
}

/** @type {(camera: Camera, size: Size) => Region} */
export const regionOf = ({ x, y, k }, { width, height }) => ({
  left: -x / k,
  top: -y / k,
  across: width / k,
  down: height / k,
  cellSize: k,
});

/** @type {(region: Region, grid: Grid) => boolean} */
export const holdsAll = ({ left, top, across, down }, { rows, cols }) =>
  left <= 0 && top <= 0 && left + across >= cols && top + down >= rows;

/**
 * Whether cells are drawn one by one. Smaller ones are pixels, unless there are few of them.
 * @type {(k: number, grid: Grid) => boolean}
 */
export const isDetailed = (k, { rows, cols }) => k >= (rows * cols <= 3600 ? 7 : 14);

/** @param {number} k */
export const marksAllRoots = (k) => k >= 6;

/**
 * Half the width of the node that holds a cell's number.
 * @type {(textSize: number, grid: Grid) => number}
 */
export const nodeHalfWidth = (textSize, { rows, cols }) =>
  Math.max(0.86 * textSize, (textSize * DIGIT_WIDTH * String(rows * cols - 1).length) / 2 + 4);

/**
 * The smallest cell that has room for all that Explain writes in it.
 * @param {import("#wasm").Summary} board
 * @param {boolean} hasNodes
 */
export const legibleCell = ({ reading, heightLength }, hasNodes) =>
  Math.max(
    hasNodes ? 2 * nodeHalfWidth(SMALLEST_TEXT, reading) + 20 : 22,
    heightLength * SMALLEST_TEXT * DIGIT_WIDTH + 8,
  );

/**
 * Whether a cell was wholly in sight, clear of the row and column numbers.
 * @type {(region: Region, row: number, col: number) => boolean}
 */
export const holds = ({ left, top, across, down, cellSize }, row, col) =>
  col >= left + GUTTER.left / cellSize &&
  col + 1 <= left + across &&
  row >= top + GUTTER.top / cellSize &&
  row + 1 <= top + down;

/**
 * @param {Camera} camera
 * @param {Grid} grid
 * @param {number[]} point
 */
export function cellAt({ x, y, k }, { rows, cols }, [pointX, pointY]) {
  const row = Math.floor((pointY - y) / k);
  const col = Math.floor((pointX - x) / k);
  return row >= 0 && row < rows && col >= 0 && col < cols ? row * cols + col : null;
}

/**
 * @param {number} cell
 * @param {Grid} grid
 */
export function rowAndCol(cell, { cols }) {
  return [Math.floor(cell / cols), cell % cols];
}
