import { effect } from "@preact/signals-core";
import { ask, ignoreLoss, send } from "../../app/engine.js";
import { chooseSpeed, lastPosition, playing, position, SPEEDS, speed } from "../../app/playback.js";
import { view } from "../../app/view.js";
import { byId, onClick } from "../../basics/dom.js";
import { t } from "../../locales/index.js";

export function setUpPlayback() {
  onClick("start", () => send("seek", 0));
  onClick("back", () => send("step", -1));
  onClick("play", () => send("togglePlay"));
  onClick("forward", () => send("step", 1));
  onClick("end", () => send("seek", Infinity));
  effect(() => {
    byId("play").classList.toggle("playing", playing.value);
    byId("play-label").textContent = t(playing.value ? "playback.pause" : "playback.play");
  });
  setUpPosition();
  setUpSpeed();
}

function setUpPosition() {
  const timeline = byId("timeline", HTMLInputElement);
  const box = byId("tick", HTMLInputElement);
  // The worker's reports lag a little, and must not pull a control out of the user's hand.
  /** @type {HTMLInputElement | null} */
  let held = null;

  function show() {
    const last = lastPosition.value;
    const now = position.value;
    for (const control of [timeline, box]) {
      control.max = String(last);
      if (control !== held) control.valueAsNumber = now;
    }
    timeline.style.setProperty("--played", `${(100 * timeline.valueAsNumber) / (last || 1)}%`);
    box.style.setProperty("--digits", String(String(last).length));
    byId("last-tick").textContent = t("playback.of", { last });
  }
  effect(show);

  let beforeTyping = 0;
  box.addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && held === box) send("seek", beforeTyping);
    if (key === "Enter" || key === "Escape") box.blur();
  });
  for (const control of [timeline, box]) {
    control.addEventListener("input", () => {
      if (held !== control) beforeTyping = position.value;
      held = control;
      if (control.value !== "") send("seek", control.valueAsNumber);
    });
    // No change comes if the control ends where it began.
    for (const type of [
      "change",
      "blur",
      ...(control === timeline ? ["pointerup", "pointercancel"] : []),
    ]) {
      control.addEventListener(type, () => {
        held = null;
        // Once the worker has caught up. A number past the end changes no position, but must go.
        ask("report").then(show, ignoreLoss);
      });
    }
  }
}

function setUpSpeed() {
  const menu = byId("speed", HTMLSelectElement);
  menu.onchange = () => chooseSpeed(Number(menu.value));
  effect(() => {
    const { unit } = view.value.timeline;
    byId("unit").textContent = t(`playback.${unit}`);
    const options = SPEEDS.map(
      (speed) =>
        new Option(t(speed ? `playback.${unit}Rate` : "playback.whole", { speed }), String(speed)),
    );
    menu.replaceChildren(...options);
    menu.value = String(speed.value);
  });
}
