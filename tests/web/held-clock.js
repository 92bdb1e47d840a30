// Holds the clock that a sandbox counts its seconds by, so that no test depends on the machine's speed.
// Playwright's own clock would also stop the timers and the frames that the rest of the page needs.

import { TIME_LIMIT } from "../../www/runner/driver.js";

export function holdClock(page) {
  return page.evaluate(() => {
    if (window.heldClock) return;
    const clock = { tick: undefined, request: undefined, pulse: undefined };
    window.heldClock = clock;

    const { setInterval, clearInterval } = window;
    const HELD_TIMER = -1;
    window.setInterval = (action, milliseconds) => {
      if (milliseconds !== 1000) return setInterval(action, milliseconds);
      clock.tick = action;
      return HELD_TIMER;
    };
    window.clearInterval = (timer) => {
      if (timer === HELD_TIMER) clock.tick = undefined;
      else clearInterval(timer);
    };

    const { postMessage } = MessagePort.prototype;
    MessagePort.prototype.postMessage = function (message, ...rest) {
      if (message === null) clock.pulse = this;
      else if (message?.name) clock.request = { ...message, tick: clock.tick };
      postMessage.call(this, message, ...rest);
    };
  });
}

/** Waits for a run whose input matches, and lets all of its time pass. */
export async function runOutOfTime(page, input = /./) {
  const isUnderWay = (pattern) => {
    const { request, tick } = window.heldClock;
    return tick && request?.name === "run" && pattern.test(request.given);
  };
  await page.waitForFunction(isUnderWay, input, { timeout: 0 });
  await page.evaluate(async (seconds) => {
    const clock = window.heldClock;
    const { tick } = clock.request;
    for (let second = 1; second < seconds; second++) {
      tick();
      // The frame answers each beat, or the run would pass for one that ran out of memory.
      await new Promise((resolve) => clock.pulse.addEventListener("message", resolve));
    }
    tick();
  }, TIME_LIMIT);
}
