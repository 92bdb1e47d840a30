// The menus that fold away. Each opens by its button, and closes once it has done its job.

import { byId } from "../basics/dom.js";

const GAP = 6;

export function setUpMenus() {
  for (const button of document.querySelectorAll("[popovertarget]")) {
    const menu = byId(String(button.getAttribute("popovertarget")));
    menu.addEventListener("beforetoggle", () => {
      const { left, top, bottom } = button.getBoundingClientRect();
      const isAbove = top > innerHeight / 2;
      menu.style.setProperty("--left", `${left}px`);
      menu.style.setProperty("--room", `${(isAbove ? top : innerHeight - bottom) - 2 * GAP}px`);
      menu.style.top = isAbove ? "auto" : `${bottom + GAP}px`;
      menu.style.bottom = isAbove ? `${innerHeight - top + GAP}px` : "auto";
    });
    menu.addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.closest("[type=button]")) closeMenus();
    });
  }
}

export function closeMenus() {
  for (const menu of document.querySelectorAll(":popover-open")) {
    if (menu instanceof HTMLElement) menu.hidePopover();
  }
}
