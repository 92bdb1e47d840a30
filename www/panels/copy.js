import { byId, onClick } from "../dom.js";
import { t } from "../locales/index.js";
import { notice } from "../state.js";

/**
 * Makes a button copy a text, and say that it has.
 * @param {string} id
 * @param {() => Promise<Blob | string | undefined>} fetchText
 */
export function onCopy(id, fetchText) {
  onClick(id, async () => {
    try {
      // Safari copies only if asked during the click, so it is handed a promise.
      const text = fetchText().then((text) => new Blob([text ?? ""], { type: "text/plain" }));
      await navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);
      byId(id).textContent = t("copied");
      setTimeout(() => byId(id).replaceChildren(t("copy")), 1500);
    } catch {
      notice.value = "notice.copyFailed";
    }
  });
}
