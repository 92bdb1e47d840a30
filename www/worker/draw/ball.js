import { SMALLEST_TEXT } from "../../common/camera.js";
import { circle, setFont, stroke } from "./frame.js";

/** @import { Frame, Pen } from "./frame.js" */

const SMALLEST_LABEL = 8;
const SMALLEST_SHADED = 7;
const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 2 });

/**
 * @param {Pen} pen
 * @param {Frame} frame
 * @param {number[]} centre
 * @param {number} radius
 * @param {number} count Written on a pile, if it fits.
 */
export function drawBall(pen, { theme, look, showsTrace }, [x, y], radius, count) {
  const [highlight, body] = theme.ball;
  pen.fillStyle = body;
  if (radius >= SMALLEST_SHADED) {
    const shine = pen.createRadialGradient(x - radius * 0.35, y - radius * 0.45, 0, x, y, radius);
    shine.addColorStop(0, highlight);
    shine.addColorStop(1, body);
    pen.fillStyle = shine;
  }
  pen.beginPath();
  circle(pen, [x, y], radius);
  pen.fill();
  // A white ball needs an edge on a root's yellow.
  if (look.dark && radius >= 3) stroke(pen, theme.rootRing, 1);

  if (count <= 1) return;
  /** @param {string} label */
  const sizeFor = (label) =>
    Math.min(radius * 1.25, 9 + radius * 0.45, (radius * 2.5) / label.length);
  // The exact count where it fits, else "12K".
  const label = sizeFor(String(count)) >= SMALLEST_LABEL ? String(count) : compact.format(count);
  const size = Math.round(sizeFor(label));
  if (size < (showsTrace ? SMALLEST_TEXT : SMALLEST_LABEL)) return;
  setFont(pen, size, 700, "center");
  pen.fillStyle = theme.onBall;
  pen.fillText(label, x, y + size * 0.05);
}
