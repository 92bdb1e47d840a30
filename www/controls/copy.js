import { byId, onClick } from "../basics/dom.js";
import { notify } from "../basics/notice.js";
import { t } from "../locales/index.js";

/** @typedef {string | Promise<Blob | string | null | undefined>} Copyable */

const OUTCOME_MS = 1500;
const SECOND_CLICK_MS = 6000;

/**
 * Returns whether the browser allowed it. Call it during the click.
 * @param {Copyable} text
 */
export async function copy(text) {
  // Once WebKit has waited for anything, it no longer allows the old way.
  if (typeof text === "string" && !navigator.clipboard) return copyTheOldWay(text);
  const blob = Promise.resolve(text).then((text) =>
    text ? new Blob([text], { type: "text/plain" }) : Promise.reject(),
  );
  blob.catch(() => {});
  try {
    // Safari copies only if asked during the click, so it is handed a promise.
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    return true;
  } catch {
    return blob.then((blob) => blob.text()).then(copyTheOldWay, () => false);
  }
}

/**
 * A page on plain HTTP, as on a classroom's network, has no `navigator.clipboard`.
 * @param {string} text
 */
function copyTheOldWay(text) {
  document.oncopy = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  const isCopied = document.execCommand("copy");
  document.oncopy = null;
  return isCopied;
}

/**
 * Makes a button copy a text, and say that it has. A text that came too late for the browser's
 * liking is kept for a second click.
 * @param {string} id
 * @param {() => Copyable} fetchText
 */
export function onCopy(id, fetchText, onRefusal = () => notify("notice.copyFailed")) {
  /** @type {string | undefined} */
  let ready;
  let timer = 0;
  onClick(id, async () => {
    const text = ready ?? fetchText();
    const isCopied = await copy(text);
    const late = isCopied || typeof text === "string" ? undefined : await text;
    ready = late ? await new Response(late).text() : undefined;
    if (!isCopied && !ready) return onRefusal();
    byId(id).textContent = t(isCopied ? "copied" : "copyAgain");
    clearTimeout(timer);
    const reset = () => {
      ready = undefined;
      byId(id).textContent = t("copy");
    };
    timer = setTimeout(reset, isCopied ? OUTCOME_MS : SECOND_CLICK_MS);
  });
}
