// The choice of language, and the words that the HTML marks for translation.

import { effect } from "@preact/signals-core";
import { askedLanguage } from "../basics/address.js";
import { byId, onClick } from "../basics/dom.js";
import { LOCALES, language, speak, t } from "../locales/index.js";
import { ifAllowed } from "../saving/tab.js";

/** @import { Key } from "../locales/index.js" */

/** In localStorage, which unlike IndexedDB answers before the first paint. */
const STORAGE_KEY = "rollboard.language";

/**
 * @param {unknown} name
 * @returns {name is keyof typeof LOCALES}
 */
const isLanguage = (name) => typeof name === "string" && Object.hasOwn(LOCALES, name);

export function setUpLanguage() {
  const preferred = navigator.languages.map((tag) => tag.split("-")[0].toLowerCase());
  const remembered = ifAllowed(() => localStorage.getItem(STORAGE_KEY));
  speak([remembered, askedLanguage, ...preferred].find(isLanguage) ?? "en");

  const other = () => (language.value === "ko" ? "en" : "ko");
  onClick("language", () => {
    speak(other());
    ifAllowed(() => localStorage.setItem(STORAGE_KEY, language.value));
  });
  effect(() => {
    document.documentElement.lang = language.value;
    byId("language").lang = other();
    translate("data-t", (node, sentence) => node.replaceChildren(sentence));
    translate("data-t-hint", (node, sentence) => node.setAttribute("placeholder", sentence));
    translate("data-t-label", (node, sentence) => {
      node.ariaLabel = sentence;
      if (node.matches("button")) node.setAttribute("title", sentence);
    });
  });
}

/**
 * @param {string} attribute It holds a key.
 * @param {(node: Element, sentence: string) => void} write
 */
function translate(attribute, write) {
  for (const node of document.querySelectorAll(`[${attribute}]`)) {
    write(node, t(/** @type {Key} */ (node.getAttribute(attribute))));
  }
}
