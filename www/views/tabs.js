// The tabs, and which parts of the page each one shows.

import { effect } from "@preact/signals-core";
import { openView, view, views } from "../app/view.js";
import { byId, element } from "../basics/dom.js";
import { t } from "../locales/index.js";

export function setUpTabs() {
  for (const [index, { id, onChosen }] of views.value.entries()) {
    const tab = element("button", {
      id: `tab-${id}`,
      className: "quiet",
      onclick() {
        onChosen?.();
        openView(id);
      },
    });
    tab.setAttribute("aria-keyshortcuts", String(index + 1));
    byId("tabs").append(tab);
    effect(() => {
      tab.textContent = t(/** @type {import("../locales/index.js").Key} */ (`tab.${id}`));
      tab.ariaPressed = String(id === view.value.id);
    });
  }
  effect(() => {
    document.body.dataset.mode = view.value.id;
    for (const node of document.querySelectorAll("[data-view]")) {
      node.toggleAttribute("hidden", !node.matches(`[data-view~=${view.value.id}]`));
    }
  });
}
