// The measurements that all parts of one frame share.

import {
  cameraFor,
  DIGIT_WIDTH,
  isDetailed,
  nodeHalfWidth,
  rowAndCol,
  SMALLEST_NUMBERED,
  SMALLEST_TEXT,
} from "../../common/camera.js";
import { problemOf } from "../../common/source.js";

/** @typedef {OffscreenCanvasRenderingContext2D} Pen */
/** @typedef {ReturnType<typeof makeFrame>} Frame */

/**
 * @param {object} parts
 * @param {import("#wasm").Scene} parts.scene
 * @param {import("#wasm").Summary} parts.summary
 * @param {import("../../app/look.js").Look} parts.look
 * @param {import("../../common/palette.js").Theme} parts.theme
 * @param {import("./stamp.js").Stamps} parts.stamps
 * @param {import("./pixels.js").Pixels} parts.pixels
 * @param {import("#wasm").Path} [parts.path]
 */
export function makeFrame(parts) {
  const { summary, look } = parts;
  const grid = summary.reading;
  const camera = cameraFor(look.camera, look.size, grid);
  const { x, y, k } = camera;
  /** @type {(value: number, end: number) => number} */
  const clamp = (value, end) => Math.max(0, Math.min(end, value));
  // One cell beyond each edge, for balls that glide in.
  const area = {
    top: clamp(Math.floor(-y / k) - 1, grid.rows),
    left: clamp(Math.floor(-x / k) - 1, grid.cols),
    bottom: clamp(Math.ceil((look.size.height - y) / k) + 1, grid.rows),
    right: clamp(Math.ceil((look.size.width - x) / k) + 1, grid.cols),
  };

  const problem = problemOf(grid);
  const isBalls = problem.id === "balls";
  const showsTrace = look.show !== "roll";
  // The height has a strip of its own at the top of the cell, unless it is alone there.
  const isHeightAlone = look.show === "explain" && !isBalls;
  const least = showsTrace ? SMALLEST_TEXT : 9;
  // A loop's frame runs along the inside of its cells' edges, and the heights keep clear of it.
  const loopWidth = isBalls || showsTrace ? 0 : Math.min(7, 2 + 0.06 * k);
  const heightMargin = loopWidth + 1.5;
  const fittingSize = (k - Math.max(7, 2 * heightMargin)) / (summary.heightLength * DIGIT_WIDTH);
  const size = Math.min(
    Math.max(least, 11, (isHeightAlone ? 0.38 : showsTrace ? 0.15 : 0.19) * k),
    28,
    fittingSize,
  );
  const hasRoom = k >= (isHeightAlone ? 20 : showsTrace ? 43 : SMALLEST_NUMBERED);
  const numberSize = look.layers.heights && hasRoom && size >= least ? size : 0;
  const hasStrip = numberSize > 0 && !isHeightAlone;
  const strip = hasStrip ? numberSize * (showsTrace ? 0.9 : 1.15) + loopWidth / 2 : 0;
  const centreY = (k + strip) / 2 - strip * 0.087;
  const reach = ((k - strip) / 2) * 0.88;
  const nodeText = Math.max(
    SMALLEST_TEXT,
    Math.min(k * 0.165, 28, (0.5 * k) / (DIGIT_WIDTH * String(grid.rows * grid.cols).length)),
  );

  return {
    ...parts,
    grid,
    camera,
    area,
    numberSize,
    loopWidth,
    /** A height stays at least this far from its cell's edges. */
    heightMargin,
    detailed: isDetailed(k, grid),
    showsTrace,
    /** The problems count rows and columns from 1, and most programs from 0. */
    firstNumber: showsTrace ? 0 : 1,
    /** Its basins are too small to tell apart at this zoom. */
    isSpeckled: ((grid.rows * grid.cols) / summary.rootCount) * k * k < 64,
    has: problem.has,
    isBalls,
    /** How far from a cell's centre its arrow, ball and ring may go. */
    reach,
    /** What holds a cell's number, in Explain. Where there is no room, it is a dot with no text. */
    node:
      2 * nodeHalfWidth(nodeText, grid) + 4 <= k
        ? nodeShape(nodeText, grid)
        : { size: 0, radius: k * 0.16, halfWidth: k * 0.16 },
    ringRadius: numberSize ? reach * 0.98 : Math.max(k * 0.52, Math.min(5, k * 0.6)),
    /** @param {number} cell */
    corner(cell) {
      return [x + (cell % grid.cols) * k, y + Math.floor(cell / grid.cols) * k];
    },
    /** @param {number} cell */
    centre(cell) {
      return [x + ((cell % grid.cols) + 0.5) * k, y + Math.floor(cell / grid.cols) * k + centreY];
    },
    /**
     * Visits the visible cells, with each one's index in the scene's arrays for the area.
     * @param {(cell: number, index: number) => void} visit
     */
    eachCell(visit) {
      let index = 0;
      for (let row = area.top; row < area.bottom; row++) {
        for (let col = area.left; col < area.right; col++) visit(row * grid.cols + col, index++);
      }
    },
    /**
     * A cell's index in those arrays, or -1 if it is out of sight.
     * @param {number} cell
     */
    indexOf(cell) {
      const [row, col] = rowAndCol(cell, grid);
      const inside = row >= area.top && row < area.bottom && col >= area.left && col < area.right;
      return inside ? (row - area.top) * (area.right - area.left) + col - area.left : -1;
    },
  };
}

/** @typedef {ReturnType<typeof nodeShape>} NodeShape */

/** @type {(size: number, grid: import("../../common/camera.js").Grid) => { size: number, radius: number, halfWidth: number }} */
export const nodeShape = (size, grid) => ({
  size,
  radius: 0.86 * size,
  halfWidth: nodeHalfWidth(size, grid),
});

/** @param {number} time From 0 to 1; anything beyond counts as its end. */
export const ease = (time) => (time <= 0 ? 0 : time >= 1 ? 1 : time * time * (3 - 2 * time));

/** @type {(from: number[], to: number[], along: number) => number[]} */
export const between = ([x, y], [toX, toY], along) => [
  x + (toX - x) * along,
  y + (toY - y) * along,
];

/**
 * Firefox throws if the page's canvas is asked for its context a second time.
 * @type {WeakMap<OffscreenCanvas, Pen>}
 */
const pens = new WeakMap();

/**
 * A cleared context that takes CSS pixels and draws device pixels.
 * @param {OffscreenCanvas} target
 * @param {Frame} frame
 * @param {import("../../common/camera.js").Size} [size]
 * @param {boolean} [isClear] Whether the canvas can be seen through. That must never change.
 */
export function penFor(target, { look, theme }, size = look.size, isClear = false) {
  const { density } = look;
  const [width, height] = [size.width, size.height].map((side) => Math.round(side * density) || 1);
  if (target.width !== width || target.height !== height) Object.assign(target, { width, height });
  const pen = pens.get(target) ?? /** @type {Pen} */ (target.getContext("2d", { alpha: isClear }));
  pens.set(target, pen);
  pen.resetTransform();
  pen.fillStyle = theme.background;
  if (isClear) pen.clearRect(0, 0, width, height);
  else pen.fillRect(0, 0, width, height);
  pen.scale(density, density);
  pen.lineCap = pen.lineJoin = "round";
  return pen;
}

/**
 * @param {Pen} pen
 * @param {number} size
 * @param {number} weight
 * @param {CanvasTextAlign} align
 */
export function setFont(pen, size, weight, align) {
  pen.font = `${weight} ${size}px system-ui, sans-serif`;
  pen.textAlign = align;
  pen.textBaseline = "middle";
}

/**
 * Adds a circle to the current path.
 * @param {Pen} pen
 * @param {number[]} centre
 * @param {number} radius
 */
export function circle(pen, [x, y], radius) {
  pen.moveTo(x + radius, y);
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

/**
 * Strokes the current path.
 * @param {Pen} pen
 * @param {string} colour
 * @param {number} width
 */
export function stroke(pen, colour, width) {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}
