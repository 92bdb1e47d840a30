// A worker that runs out of heap takes its process with it, which on a phone is the page's too. No
// engine tells a worker its heap's size, so this watches the usual way to fill one: pushing for ever.

const JUDGE_MEMORY = 512 << 20;

// In Node, lists that grow past these lengths take more than a judge's memory.
const MOST_OBJECTS = 2 ** 23;
const MOST_NUMBERS = 2 ** 25;

/** Items of up to this size are left to the limits on length. */
const SMALL_ITEM_BYTES = 1000;
/** Weighing a list is slow, so it is done only after this much has been pushed. */
const BYTES_BETWEEN_WEIGHINGS = JUDGE_MEMORY / 4;
const BYTES_PER_NUMBER = 8;

/** @param {() => void} halt Called only when one list really holds too much. */
export function watchForHoarding(halt) {
  const { push } = Array.prototype;
  let unweighedBytes = 0;

  /**
   * @this {unknown[]}
   * @param {unknown[]} items
   */
  function watchedPush(...items) {
    const isObject = typeof items[0] === "object";
    if (this.length > (isObject ? MOST_OBJECTS : MOST_NUMBERS)) halt();

    const bytes = isObject ? bytesIn(items[0]) : 0;
    if (bytes > SMALL_ITEM_BYTES) unweighedBytes += bytes;
    if (unweighedBytes > BYTES_BETWEEN_WEIGHINGS) {
      unweighedBytes = 0;
      if (weigh(this) > JUDGE_MEMORY) halt();
    }
    return push.apply(this, items);
  }

  Object.defineProperty(Array.prototype, "push", { value: watchedPush });
}

/** @param {unknown[]} list */
function weigh(list) {
  let bytes = 0;
  // An item that was pushed many times takes its memory only once.
  for (const item of new Set(list)) bytes += bytesIn(item);
  return bytes;
}

/** @param {unknown} item */
function bytesIn(item) {
  if (Array.isArray(item)) return BYTES_PER_NUMBER * item.length;
  const buffer = /** @type {{ byteLength?: number } | null | undefined} */ (item);
  return buffer?.byteLength ?? 0;
}
