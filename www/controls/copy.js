import { byId, onClick } from "../app/dom.js";
import { notify } from "../app/notice.js";
import { t } from "../locales/index.js";

/**
 * Returns whether the browser allowed it. Call it during the click.
 * @param {Promise<Blob | string | null | undefined>} text
 */
export async function copy(text) {
  const blob = text.then((text) =>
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
 * Makes a button copy a text, and say that it has.
 * @param {string} id
 * @param {() => Promise<Blob | string | undefined>} fetchText
 */
export function onCopy(id, fetchText) {
  onClick(id, async () => {
    if (!(await copy(fetchText()))) {
      notify("notice.copyFailed");
      return;
    }
    byId(id).textContent = t("copied");
    setTimeout(() => byId(id).replaceChildren(t("copy")), 1500);
  });
}
