// The user's programs, in localStorage: it is written at once, and tells the other tabs.

import { signal } from "@preact/signals-core";
import { mayStore } from "../basics/address.js";
import { notify } from "../basics/notice.js";
import { ifAllowed } from "./tab.js";

const PREFIX = "rollboard.program.";

/** What has been written since the page opened, even if the browser refused to keep it. */
const written = signal(/** @type {Record<string, string | undefined>} */ ({}));

addEventListener("storage", ({ key, newValue }) => {
  if (mayStore && key?.startsWith(PREFIX) && newValue !== null)
    written.value = { ...written.value, [key]: newValue };
});

/** @param {string} key */
export const stored = (key) =>
  written.value[PREFIX + key] ?? ifAllowed(() => localStorage.getItem(PREFIX + key)) ?? "";

/** @type {(key: string, text: string) => void} */
export function store(key, text) {
  written.value = { ...written.peek(), [PREFIX + key]: text };
  const isKept = ifAllowed(() => localStorage.setItem(PREFIX + key, text) ?? true);
  if (!isKept) notify("notice.programUnsaved");
}
