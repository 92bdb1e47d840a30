// The measurements that all parts of one frame share.

import { cameraFor, rowAndCol, SMALLEST_NUMBERED } from "../../common/camera.js";
import { problemOf } from "../../common/source.js";

/** @typedef {OffscreenCanvasRenderingContext2D} Pen */
/** @typedef {ReturnType<typeof makeFrame>} Frame */

/** Smaller cells are drawn as pixels. */
const SMALLEST_DETAILED = 14;
const DIGIT_WIDTH = 0.6;

/**
 * @param {object} parts
 * @param {import("#wasm").Scene} parts.scene
 * @param {import("#wasm").Summary} parts.summary
 * @param {import("../../app/look.js").Look} parts.look
 * @param {import("../../common/palette.js").Theme} parts.theme
 * @param {import("./stamp.js").Stamps} parts.stamps
 * @param {OffscreenCanvas} parts.scratch
 * @param {import("#wasm").Path} [parts.path]
 * @param {boolean} [parts.showsTrace]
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

  // The height has a strip of its own at the top of the cell, so no arrow or ball ever crosses it.
  const fittingSize = (0.8 * k) / (summary.heightLength * DIGIT_WIDTH);
  const size = Math.min(Math.max(10, 0.165 * k), 24, fittingSize);
  const numberSize = look.layers.heights && k >= SMALLEST_NUMBERED && size >= 9 ? size : 0;
  const strip = numberSize * 1.15;
  const centreY = (k + strip) / 2 - numberSize * 0.1;

  const reach = ((k - strip) / 2) * 0.88;
  const digits = String(grid.rows * grid.cols - 1).length;
  const labelSize = Math.min(Math.max(10, k * 0.19), 18, (0.56 * k) / (digits * DIGIT_WIDTH));
  const labelRadius = Math.min(labelSize * 0.95, k * 0.26);

  return {
    ...parts,
    grid,
    camera,
    area,
    numberSize,
    detailed: k >= SMALLEST_DETAILED,
    has: problemOf(grid).has,
    /** How far from a cell's centre its arrow, ball and ring may go. */
    reach,
    /** The pill with a cell's number, in Explain. Its text has size 0 where it would be unreadable. */
    label: {
      size: labelSize >= 9 && k >= SMALLEST_NUMBERED ? labelSize : 0,
      halfHeight: labelRadius,
      halfWidth: Math.max(labelRadius, (labelSize * digits * DIGIT_WIDTH) / 2 + labelRadius * 0.35),
    },
    ringRadius: numberSize ? reach * 0.98 : k * 0.5,
    /** @param {number} cell */
    corner(cell) {
      const [row, col] = rowAndCol(cell, grid);
      return [x + col * k, y + row * k];
    },
    /** @param {number} cell */
    centre(cell) {
      const [row, col] = rowAndCol(cell, grid);
      return [x + (col + 0.5) * k, y + row * k + centreY];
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

/**
 * Firefox throws if the page's canvas is asked for its context a second time.
 * @type {WeakMap<OffscreenCanvas, Pen>}
 */
const pens = new WeakMap();

/**
 * A cleared context that takes CSS pixels and draws device pixels.
 * @param {OffscreenCanvas} target
 * @param {Frame} frame
 */
export function penFor(target, { look: { size, density }, theme }) {
  const [width, height] = [size.width, size.height].map((side) => Math.round(side * density) || 1);
  if (target.width !== width || target.height !== height) Object.assign(target, { width, height });
  const pen = pens.get(target) ?? /** @type {Pen} */ (target.getContext("2d", { alpha: false }));
  pens.set(target, pen);
  pen.resetTransform();
  pen.fillStyle = theme.background;
  pen.fillRect(0, 0, width, height);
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
