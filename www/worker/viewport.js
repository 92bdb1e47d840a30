// Owns the canvas. Draws a frame when something has changed, and none otherwise.

import { shadeCount } from "#wasm";
import { makeTheme } from "../common/palette.js";
import { makeFrame } from "./draw/frame.js";
import { ExplainShow } from "./explain-show.js";
import { RollShow } from "./roll-show.js";

/** @import { Scene, Summary } from "#wasm" */
/** @import { View } from "../app/state.js" */

/**
 * @typedef {object} Status
 * @property {boolean} playing
 * @property {ReturnType<RollShow["update"]>} [roll]
 * @property {ReturnType<ExplainShow["update"]>} [explain]
 */

/** Above this many ticks a second, a glide would be only a flicker. */
const FASTEST_GLIDE = 12;
const LINGER_MS = 100;

/** @type {OffscreenCanvas} */
let canvas;
/** @type {View} */
let view;
/** @type {import("../common/palette.js").Theme} */
let theme;
/** @type {RollShow | undefined} */
let roll;
/** @type {ExplainShow | undefined} */
let explain;
let isStale = false;
let isTicking = false;
let lastChange = 0;
/** @type {number | null} */
let previousTime = null;
/** @type {(status: Status) => void} */
let report;

const current = () =>
  view.mode === "explain" ? explain : view.mode === "compare" ? undefined : roll;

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
  if (view && next.mode !== view.mode) seek(current()?.player.tick ?? 0);
  view = next;
  roll?.invalidate();
  requestFrame();
}

/** Lets go of all that belongs to the board, before the next one takes its memory. */
export function clear() {
  dropTrace();
  roll?.free();
  roll = undefined;
}

function dropTrace() {
  explain?.free();
  explain = undefined;
}

/**
 * @param {Scene} scene
 * @param {Summary} summary
 * @param {number} tick
 */
export function present(scene, summary, tick) {
  roll = new RollShow(scene, summary, tick);
  requestFrame();
}

/**
 * @param {string} strategy
 * @param {import("#wasm").Bookmark | null} bookmark
 */
export function record(strategy, bookmark) {
  dropTrace();
  explain = roll && new ExplainShow(roll.scene, strategy, bookmark);
  requestFrame();
  return explain?.outline ?? null;
}

/** @param {number} step */
export const bookmark = (step) => explain?.lesson.bookmark(step);

/** @param {import("#wasm").Bookmark} bookmark */
export const locate = (bookmark) => explain?.lesson.locate(bookmark) ?? 0;

/** @param {string | Uint8Array} output */
export function mark(output) {
  requestFrame();
  return roll?.mark(output) ?? null;
}

/** @param {number} cell */
export const wrongAt = (cell) => roll?.wrongAt(cell);

/** @param {number} position */
export function seek(position) {
  current()?.player.seek(position);
  requestFrame();
}

/**
 * Seeks, and reports at once instead of on the next frame.
 * @param {number} position
 */
export function pose(position) {
  current()?.player.seek(position);
  drawFrame(performance.now());
}

/**
 * Draws the current position on another canvas.
 * @param {OffscreenCanvas} target
 * @param {(view: View, grid: import("../common/camera.js").Grid) => View} adapt
 * @param {number} phase
 */
export function drawCopy(target, adapt, phase) {
  if (!roll) return;
  const { scene, summary } = roll;
  const frame = makeFrame({ scene, summary, view: adapt(view, summary.reading), theme });
  // Its cached ground is of another size, each way.
  roll.invalidate();
  current()?.draw(target, frame, phase);
  roll.invalidate();
  return frame;
}

/** @param {1 | -1} direction */
export function step(direction) {
  current()?.player.step(direction);
  requestFrame();
}

/** @param {import("#wasm").Landmark} landmark */
export function skip(landmark) {
  explain?.skip(landmark);
  requestFrame();
}

export function togglePlay() {
  current()?.player.toggle(view.loop);
  requestFrame();
}

function requestFrame() {
  isStale = true;
  if (!isTicking) requestAnimationFrame(onTick);
  isTicking = true;
}

/**
 * Keeps asking for frames a little after the last change. A request made only once the next change
 * has come would often miss its frame, and a drag would stutter.
 * @param {number} time
 */
function onTick(time) {
  if (isStale) {
    isStale = false;
    lastChange = time;
    drawFrame(time);
  }
  isTicking = time - lastChange < LINGER_MS;
  if (isTicking) requestAnimationFrame(onTick);
}

/** @param {number} time */
function drawFrame(time) {
  const shown = current();
  // Frames stop while the tab is hidden; playback should not leap ahead when it returns.
  const seconds = Math.min(1, (time - (previousTime ?? time)) / 1000);
  previousTime = null;
  if (!shown || !roll) return;

  const { player } = shown;
  player.advance(seconds, view);
  if (view.reducedMotion && !player.playing) player.seek(player.tick);
  const status = {
    playing: player.playing,
    [shown === roll ? "roll" : "explain"]: shown.update(view),
  };

  const glides = !view.reducedMotion && !(player.playing && view.speed > FASTEST_GLIDE);
  const phase = glides ? 1 - (Math.ceil(player.position) - player.position) : 1;
  shown.draw(canvas, makeFrame({ scene: roll.scene, summary: roll.summary, view, theme }), phase);
  report(status);

  if (player.moving) {
    previousTime = time;
    requestFrame();
  }
}
