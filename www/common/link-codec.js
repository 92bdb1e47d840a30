// A link's fragment: "v1." and then JSON, deflated, in Base64. docs/sharing.md has the format.
// Deflate's checksum is what tells a link that was cut short or mistyped.

const VERSION = 1;
/** Browsers take far more, but editors, chats and mail do not. */
const LONGEST_LINK = 50_000;
export const MOST_INFLATED = 4 * 2 ** 20;
/** A stop of the lesson has a link of its own kind: this, and then the stop's id. */
export const LESSON_LINK = "lesson-";

/**
 * Not through a Blob, which WebKit cannot read in a worker of a page on `file://`.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export const streamOf = (bytes) =>
  /** @type {ReadableStream<Uint8Array<ArrayBuffer>>} */ (new Response(bytes).body);

/**
 * @param {object} contents
 * @returns {Promise<string | null>} Null if it is too large.
 */
export async function writeLink(contents) {
  const json = new TextEncoder().encode(JSON.stringify(contents));
  if (json.length > MOST_INFLATED) return null;
  const deflated = streamOf(json).pipeThrough(new CompressionStream("deflate"));
  const bytes = await readUpTo((LONGEST_LINK * 3) / 4, deflated);
  if (!bytes) return null;
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `v${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/**
 * @param {string} fragment
 * @returns {Promise<{ contents?: any, flaw?: "linkDamaged" | "linkNewer" | "linkTooLarge" }>}
 */
export async function readLink(fragment) {
  // Whatever follows is the punctuation of the sentence that the link stood in.
  const [, version, base64] = /^v(\d+)\.([\w-]*)/.exec(fragment) ?? [];
  if (Number(version) !== VERSION) {
    return { flaw: Number(version) > VERSION ? "linkNewer" : "linkDamaged" };
  }
  try {
    const binary = atob(base64.replaceAll("-", "+").replaceAll("_", "/"));
    const deflated = streamOf(Uint8Array.from(binary, (char) => char.charCodeAt(0)));
    const inflated = deflated.pipeThrough(new DecompressionStream("deflate"));
    const json = await readUpTo(MOST_INFLATED, inflated);
    return json
      ? { contents: JSON.parse(new TextDecoder().decode(json)) }
      : { flaw: "linkTooLarge" };
  } catch {
    return { flaw: "linkDamaged" };
  }
}

/**
 * Null as soon as the stream has given more than `most` bytes.
 * @param {number} most
 * @param {ReadableStream<Uint8Array<ArrayBuffer>>} stream
 */
async function readUpTo(most, stream) {
  const reader = stream.getReader();
  const bytes = new Uint8Array(most);
  for (let length = 0; ; ) {
    const { value } = await reader.read();
    if (!value) return bytes.subarray(0, length);
    if (length + value.length > most)
      return reader.cancel().then(
        () => null,
        () => null,
      );
    bytes.set(value, length);
    length += value.length;
  }
}
