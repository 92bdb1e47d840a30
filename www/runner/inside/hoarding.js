// A worker that runs out of heap takes its process with it, which on a phone is the page's too. No
// engine tells a worker its heap's size, so this watches the usual way to fill one: pushing for ever.

const JUDGE_MEMORY = 512 << 20;
/** In Node, longer lists take more than that as they grow. */
const LONGEST = { ofObjects: 2 ** 23, ofNumbers: 2 ** 25 };
const LARGE = 1000;

/** @param {any} value */
const bytesIn = (value) => (Array.isArray(value) ? 8 * value.length : (value?.byteLength ?? 0));

/** @param {() => void} halt Called only when one list really holds too much. */
export function watchForHoarding(halt) {
  const { push } = Array.prototype;
  let unweighed = 0;
  Object.defineProperty(Array.prototype, "push", {
    /** @type {(this: unknown[], ...values: unknown[]) => number} */
    value(...values) {
      const isObject = typeof values[0] === "object";
      if (this.length > (isObject ? LONGEST.ofObjects : LONGEST.ofNumbers)) halt();
      const bytes = isObject ? bytesIn(values[0]) : 0;
      if (bytes > LARGE) unweighed += bytes;
      if (unweighed > JUDGE_MEMORY / 4) {
        unweighed = 0;
        let held = 0;
        for (const value of new Set(this)) held += bytesIn(value);
        if (held > JUDGE_MEMORY) halt();
      }
      return push.apply(this, values);
    },
  });
}
