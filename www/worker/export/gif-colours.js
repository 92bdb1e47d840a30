// One palette for a whole GIF. With one for each frame, a moving ball would leave a faint trail.

import { nearestColorIndex } from "gifenc";

/** The 256th is for transparency. */
const MOST_COLOURS = 255;
/** Flat colours are kept exactly: quantizing would run the palest cells into the background. */
const MOST_EXACT = 150;
const EXACT_SHARE = 0.0005;
const SAMPLE_STRIDE = 7;

/** @param {number} pixel */
const rgbOf = (pixel) => [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];

export class GifColours {
  /** @type {number[]} */
  #samples = [];
  /** @type {number[][] | undefined} */
  #palette;
  /** @type {Map<number, number>} */
  #indexOfPixel = new Map();

  /** @param {Uint32Array} pixels */
  sample(pixels) {
    for (let at = 0; at < pixels.length; at += SAMPLE_STRIDE) this.#samples.push(pixels[at]);
  }

  /** Fixed by the samples taken before it is first read. */
  get palette() {
    this.#palette ??= choose(Uint32Array.from(this.#samples));
    return this.#palette;
  }

  /** @param {Uint32Array} pixels */
  indexesOf(pixels) {
    const indexes = new Uint8Array(pixels.length);
    for (let at = 0; at < pixels.length; at++) {
      indexes[at] = pixels[at] === pixels[at - 1] ? indexes[at - 1] : this.#indexOf(pixels[at]);
    }
    return indexes;
  }

  /** @param {number} pixel */
  #indexOf(pixel) {
    const index = this.#indexOfPixel.get(pixel) ?? nearestColorIndex(this.palette, rgbOf(pixel));
    this.#indexOfPixel.set(pixel, index);
    return index;
  }
}

/** @param {Uint32Array} samples */
function choose(samples) {
  /** @type {Map<number, number>} */
  const counts = new Map();
  for (const pixel of samples) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  const common = [...counts]
    .filter(([, count]) => count >= EXACT_SHARE * samples.length)
    .sort((one, other) => other[1] - one[1]);
  const exact = new Set(common.slice(0, MOST_EXACT).map(([pixel]) => pixel));
  const rest = [...counts]
    .filter(([pixel]) => !exact.has(pixel))
    .map(([pixel, count]) => ({ rgb: rgbOf(pixel), count }));
  return [...[...exact].map(rgbOf), ...quantize(rest, MOST_COLOURS - exact.size)];
}

/** @typedef {{ rgb: number[], count: number }} Tally */

/**
 * Keeps cutting in two the group that its mean fits worst. gifenc's quantizer is not used, as it
 * derives from code under the MPL.
 * @param {Tally[]} colours
 * @param {number} most
 */
function quantize(colours, most) {
  if (colours.length <= most) return colours.map(({ rgb }) => rgb);
  const groups = [groupOf(colours)];
  while (groups.length < most) {
    groups.sort((one, other) => other.error - one.error);
    const { members, mean, channel } = groups[0];
    const low = members.filter(({ rgb }) => rgb[channel] <= mean[channel]);
    const high = members.filter(({ rgb }) => rgb[channel] > mean[channel]);
    groups.splice(0, 1, groupOf(low), groupOf(high));
  }
  return groups.map(({ mean }) => mean.map(Math.round));
}

/**
 * With the channel in which they spread most, and their squared error in it.
 * @param {Tally[]} members
 */
function groupOf(members) {
  /** @param {(rgb: number[]) => number} term */
  const sum = (term) => members.reduce((total, { rgb, count }) => total + count * term(rgb), 0);
  const size = sum(() => 1);
  const mean = [0, 1, 2].map((channel) => sum((rgb) => rgb[channel]) / size);
  const errors = mean.map((middle, channel) => sum((rgb) => (rgb[channel] - middle) ** 2));
  const error = Math.max(...errors);
  return { members, mean, error, channel: errors.indexOf(error) };
}
