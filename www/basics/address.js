// What the page's address asks for.

const query = new URLSearchParams(location.search);

export const askedLanguage = query.get("lang");
export const isEmbedded = query.has("embed");
/** A page inside another keeps away from what the visitor has stored, however it was put there. */
export const mayStore = !isEmbedded && window.top === window;
/** Firefox gives each local file a storage of its own, and no page can reach another's. */
export const isStoredByPath =
  location.protocol === "file:" && navigator.userAgent.includes("Firefox");
/** Android opens a sent file as `content:`, and Python's server prints `0.0.0.0` or `[::]`. */
export const isOnlyHere =
  !location.protocol.startsWith("http") ||
  /^((.+\.)?localhost\.?|(127|0)\.[\d.]+|\[::1?\])$/.test(location.hostname);

/**
 * This page's address, with another query and fragment.
 * @param {string} search
 * @param {string} hash
 */
export const addressWith = (search, hash) =>
  Object.assign(new URL(location.href), { search, hash }).href;
