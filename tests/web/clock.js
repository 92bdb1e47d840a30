// The worker's clock, in the test's hands, so that no animation depends on the machine's speed.

/**
 * From now on each frame takes `frameMilliseconds` on that clock, however long it really takes.
 * With 0, time stands still until `pass` is called.
 */
export async function takeClock(page, frameMilliseconds = 0) {
  const worker = page.workers().at(-1);
  await worker.evaluate((frameMilliseconds) => {
    self.time = performance.now();
    self.realFrame = requestAnimationFrame.bind(self);
    performance.now = () => self.time;
    self.requestAnimationFrame = (draw) =>
      self.realFrame(() => {
        self.time += frameMilliseconds;
        draw(self.time);
      });
  }, frameMilliseconds);

  /** Ends once a frame has been drawn at the new time. A frame covers at most a second. */
  const pass = (milliseconds) =>
    worker.evaluate(async (milliseconds) => {
      self.time += milliseconds;
      await new Promise(self.realFrame);
      await new Promise(self.realFrame);
    }, milliseconds);
  return { pass };
}
