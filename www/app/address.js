// What the page's address asks for.

const query = new URLSearchParams(location.search);

export const askedLanguage = query.get("lang");
export const isEmbedded = query.has("embed");
/** A page inside another keeps away from what the visitor has stored, however it was put there. */
export const mayStore = !isEmbedded && window.top === window;
export const isOnlyHere =
  location.protocol === "file:" || /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

/**
 * This page's address, with another query and fragment.
 * @param {string} search
 * @param {string} hash
 */
export const addressWith = (search, hash) =>
  Object.assign(new URL(location.href), { search, hash }).href;
