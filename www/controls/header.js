// Undo, redo, the sheet of keys, and notices about the page itself.

import { effect } from "@preact/signals-core";
import { travel } from "../app/changes.js";
import { entryAt } from "../app/history.js";
import { busy } from "../app/queue.js";
import { byId, onClick } from "../basics/dom.js";
import { dismiss, notice } from "../basics/notice.js";
import { t } from "../locales/index.js";

export function setUpHeader() {
  for (const [id, offset] of /** @type {const} */ ([
    ["undo", -1],
    ["redo", 1],
  ])) {
    onClick(id, () => travel(offset));
    effect(() => {
      // A change that is still loading can be undone too.
      byId(id, HTMLButtonElement).disabled = !entryAt(offset) && !(busy.value && offset < 0);
    });
  }

  onClick("help", () => byId("keys", HTMLDialogElement).showModal());
  for (const dialog of document.querySelectorAll("dialog")) {
    // A press on the backdrop lands on the dialog itself.
    dialog.onpointerdown = ({ target }) => target === dialog && dialog.close();
  }

  onClick("dismiss", () => dismiss());
  onClick("notice-action", () => notice.value?.action?.run());
  effect(() => {
    const { key, action } = notice.value ?? {};
    byId("notice").hidden = !key;
    byId("notice-text").textContent = key ? t(key) : "";
    byId("notice-action").hidden = !action;
    byId("notice-action").textContent = action ? t(action.label) : "";
  });
}
