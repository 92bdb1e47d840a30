import { effect } from "@preact/signals-core";
import { byId, onClick } from "../../app/dom.js";
import { send } from "../../app/engine.js";
import { chooseSpeed, lastPosition, playing, position, SPEEDS, speed } from "../../app/playback.js";
import { view } from "../../app/view.js";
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
  box.addEventListener("keydown", ({ key }) => key === "Enter" && box.blur());

  for (const control of [timeline, box]) {
    control.addEventListener("input", () => {
      held = control;
      if (control.value !== "") send("seek", control.valueAsNumber);
    });
    control.addEventListener("change", () => {
      held = null;
      // A number past the end changes no tick, so nothing else would correct it.
      if (!control.validity.valid || control.value === "") show();
    });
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
