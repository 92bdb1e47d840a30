// Saves the current frame as a PNG, or a range as a GIF.

import { ask, ignoreLoss } from "../../app/engine.js";
import { frame, framing } from "../../app/look.js";
import { position, positionsPerSecond } from "../../app/playback.js";
import { timeline } from "../../app/view.js";
import { byId, onClick } from "../../basics/dom.js";
import { download } from "../download.js";
import { chosenRange } from "./range.js";
import { shot } from "./shot.js";

/** Of a longer range, an even sample is taken. */
const MOST_POSITIONS = 200;
const COLOUR_SAMPLES = 13;
/** Browsers slow down a GIF whose frames are shorter still. */
const SHORTEST_MS = 40;
const LONGEST_MS = 4000;
const SHORTEST_END_MS = 1200;

export function setUpPictures() {
  onClick("save-png", async () => {
    const blob = await ask("png", shot()).catch(ignoreLoss);
    if (blob) download(blob, `rollboard-${position.value}.png`);
  });

  let isWanted = false;
  const stop = () => {
    isWanted = false;
  };
  onClick("cancel-gif", stop);
  byId("sharing").addEventListener("close", stop);
  onClick("save-gif", async () => {
    const [from, to] = chosenRange();
    isWanted = true;
    showFilming(true);
    const blob = await film(from, to, () => isWanted).catch(ignoreLoss);
    showFilming(false);
    if (blob && isWanted) download(blob, `rollboard-${from}-${to}.gif`);
  });
}

/** @param {boolean} isFilming */
function showFilming(isFilming) {
  byId("ways", HTMLFieldSetElement).disabled = isFilming;
  byId("filming").hidden = !isFilming;
  byId(isFilming ? "cancel-gif" : "save-gif").focus();
}

/**
 * Takes the real timeline through the range, so that the sentences and the camera follow as they
 * do on screen, and then puts both back.
 * @param {number} from
 * @param {number} to
 * @param {() => boolean} isWanted
 */
async function film(from, to, isWanted) {
  const [before, camera] = [position.value, framing.value];
  const moves = Math.min(to - from, MOST_POSITIONS - 1);
  const stride = (to - from) / moves || 1;
  const each = Math.max(
    SHORTEST_MS,
    Math.min(LONGEST_MS, (1000 * stride) / positionsPerSecond.value),
  );
  const positions = Array.from(
    { length: moves + 1 },
    (_, move) => from + Math.round(move * stride),
  );
  const sampleEvery = Math.ceil(positions.length / COLOUR_SAMPLES);
  try {
    // Most collisions come on the first tick.
    for (const at of positions.filter(
      (_, move) => move === 1 || (moves - move) % sampleEvery === 0,
    )) {
      if (!isWanted()) break;
      await ask("pose", at);
      await ask("sampleForGif", shot());
    }
    for (let move = 0; move <= moves && isWanted(); move++) {
      byId("gif-progress", HTMLProgressElement).value = move / (moves + 1);
      await ask("pose", positions[move]);
      const glides = timeline.value.glides(moves);
      const milliseconds = move === 0 || move === moves ? Math.max(each, SHORTEST_END_MS) : each;
      await ask("addToGif", shot(), milliseconds, glides && move > 0 && stride === 1);
    }
    return await ask("finishGif");
  } finally {
    await ask("pose", before);
    frame(camera);
  }
}
