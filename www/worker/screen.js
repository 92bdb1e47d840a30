// Owns the canvas. Draws a frame when something has changed, and none otherwise.

import { shadeCount } from "#wasm";
import { makeTheme } from "../palette.js";
import { drawAxes } from "./axes.js";
import { makeFrame } from "./frame.js";
import { drawGround } from "./ground.js";
import { drawOverview } from "./overview.js";
import { drawPieces } from "./pieces.js";
import { Player } from "./player.js";

/** @import { Path, Scene, Summary, TickFacts } from "#wasm" */
/** @import { View } from "../state.js" */

/**
 * @typedef {object} Status
 * @property {number} tick
 * @property {boolean} playing
 * @property {boolean} moving
 * @property {Omit<TickFacts, "piles">} facts
 * @property {Path | undefined} path Of the hovered or selected cell.
 */

/** Above this many ticks a second, a glide would be only a flicker. */
const FASTEST_GLIDE = 12;

const player = new Player();
/** @type {OffscreenCanvas} */
let canvas;
/** The cells, which stay still while the balls glide over them. */
const ground = new OffscreenCanvas(1, 1);
let groundIsStale = true;
/** @type {View} */
let view;
/** @type {import("../palette.js").Theme} */
let theme;
/** @type {{ scene: Scene, summary: Summary } | undefined} */
let board;
/** @type {Path | undefined} */
let path;
let frameRequested = false;
/** @type {number | null} */
let previousTime = null;
/** @type {(status: Status) => void} */
let report;

/** @param {typeof report} listener */
export function onStatus(listener) {
  report = listener;
}

/** @param {OffscreenCanvas} target */
export function attach(target) {
  canvas = target;
}

/** @param {View} next */
export function show(next) {
  if (next.dark !== view?.dark) theme = makeTheme(next.dark, shadeCount());
  view = next;
  invalidate();
}

/**
 * @param {Scene} scene
 * @param {Summary} summary
 * @param {number} tick
 */
export function present(scene, summary, tick) {
  board = { scene, summary };
  path = undefined;
  player.lastTick = summary.lastTick;
  player.seek(tick);
  invalidate();
}

/** @param {number} tick */
export function seek(tick) {
  player.seek(tick);
  requestFrame();
}

/** @param {1 | -1} direction */
export function step(direction) {
  player.step(direction);
  requestFrame();
}

export function togglePlay() {
  player.toggle();
  requestFrame();
}

function invalidate() {
  groundIsStale = true;
  requestFrame();
}

function requestFrame() {
  if (!frameRequested) requestAnimationFrame(onFrame);
  frameRequested = true;
}

/** @param {number} time */
function onFrame(time) {
  frameRequested = false;
  if (!board) return;
  // Frames stop while the tab is hidden; playback should not leap ahead when it returns.
  player.advance(Math.min(1, (time - (previousTime ?? time)) / 1000), view.speed);
  if (view.reducedMotion && !player.playing) player.seek(player.tick);
  previousTime = player.moving ? time : null;

  const { piles, ...facts } = board.scene.seek(Math.ceil(player.position));
  const traced = view.hovered ?? view.selected;
  if (traced !== path?.cell) path = traced === null ? undefined : board.scene.path(traced);
  const glides = !view.reducedMotion && !(player.playing && view.speed > FASTEST_GLIDE);
  const phase = glides ? 1 - (facts.tick - player.position) : 1;
  draw(makeFrame({ ...board, view, theme, path }), phase, { piles, ...facts });

  report({ tick: player.tick, playing: player.playing, moving: player.moving, facts, path });
  if (player.moving) requestFrame();
}

/**
 * @param {import("./frame.js").Frame} frame
 * @param {number} phase
 * @param {TickFacts} facts
 */
function draw(frame, phase, facts) {
  const pen = penFor(canvas);
  if (frame.detailed) {
    if (groundIsStale) drawGround(penFor(ground), frame);
    pen.drawImage(ground, 0, 0, ground.width / view.density, ground.height / view.density);
    if (view.layers.balls) drawPieces(pen, frame, phase, facts.tick);
    drawAxes(pen, frame);
  } else {
    drawOverview(pen, frame, facts);
  }
  groundIsStale = false;
}

/**
 * A cleared context that takes CSS pixels and draws device pixels.
 * @param {OffscreenCanvas} target
 */
function penFor(target) {
  const { size, density } = view;
  const [width, height] = [size.width, size.height].map((side) => Math.round(side * density) || 1);
  if (target.width !== width || target.height !== height) Object.assign(target, { width, height });
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (target.getContext("2d"));
  pen.resetTransform();
  pen.fillStyle = theme.background;
  pen.fillRect(0, 0, width, height);
  pen.scale(density, density);
  pen.lineCap = pen.lineJoin = "round";
  return pen;
}
