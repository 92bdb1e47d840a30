// Migrates the files that were stored while UTF-32, UTF-16 with no byte order mark and all of Latin-1
// were still read. A file may be large, so that is done only when its board is opened.

const LAST_CODE_POINT = 0x10ffff;

/**
 * Each old file, with what it has become once it has been opened.
 * @type {WeakMap<Blob, Blob | null>}
 */
const oldFiles = new WeakMap();

/** @param {Blob} file */
export function markAsOld(file) {
  oldFiles.set(file, null);
}

/**
 * Gives an old file in an encoding that is still read, and any other file as it is.
 * @param {Blob} file
 */
export async function migrated(file) {
  if (oldFiles.get(file) === null) oldFiles.set(file, await converted(file));
  return oldFiles.get(file) ?? file;
}

/** @param {Blob} file */
async function converted(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = droppedEncodingOf(bytes);
  if (!encoding) return file;
  if (encoding.startsWith("utf-32")) return new Blob([fromUtf32(bytes, encoding === "utf-32le")]);
  return new Blob([new TextDecoder(encoding).decode(bytes)]);
}

/** @param {Uint8Array} bytes */
function droppedEncodingOf(bytes) {
  const [first, second, third, fourth] = bytes;
  const isAscii = (/** @type {number} */ byte) => byte > 0 && byte < 0x80;
  if (first === 0xff && second === 0xfe && third === 0 && fourth === 0) return "utf-32le";
  if (first === 0 && second === 0 && third === 0xfe && fourth === 0xff) return "utf-32be";
  if (isAscii(first) && second === 0 && fourth === 0) return "utf-16le";
  if (first === 0 && isAscii(second) && third === 0) return "utf-16be";
  const hasByteOrderMark = first >= 0xfe || (first === 0xef && second === 0xbb);
  if (hasByteOrderMark || isValid(bytes, "utf-8") || isValid(bytes, "euc-kr")) return undefined;
  return "latin1";
}

/** @type {(bytes: Uint8Array, encoding: string) => boolean} */
function isValid(bytes, encoding) {
  try {
    new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/**
 * Browsers have no decoder for it.
 * @param {Uint8Array} bytes
 * @param {boolean} isLittleEndian
 */
function fromUtf32(bytes, isLittleEndian) {
  const view = new DataView(bytes.buffer);
  let text = "";
  // The first character is the byte order mark.
  for (let at = 4; at + 4 <= bytes.length; at += 4) {
    const code = view.getUint32(at, isLittleEndian);
    text += code <= LAST_CODE_POINT ? String.fromCodePoint(code) : "\ufffd";
  }
  return text;
}
