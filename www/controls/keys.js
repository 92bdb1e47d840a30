// Keyboard shortcuts. A button declares its own with aria-keyshortcuts, and the key clicks it.

import { isDialogOpen, takesKeys } from "../basics/dom.js";

export function setUpKeys() {
  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.altKey || event.isComposing) return;
    const chord = chordOf(event);
    if (belongsToTarget(chord, event.target)) return;
    const buttons = [...document.querySelectorAll("button")].filter((button) =>
      button.getAttribute("aria-keyshortcuts")?.split(" ").includes(chord),
    );
    // One that is only folded away still has its key.
    const button = buttons.find((button) => !button.closest("[hidden]"));
    if (!button) return;
    event.preventDefault();
    button.click();
  });

  // After a click with the mouse, Space should play, not press the same control again.
  addEventListener("click", ({ target, detail }) => {
    const control =
      target instanceof Element && target.closest("button, label:has([type=checkbox])");
    if (control && detail > 0) {
      setTimeout(() => {
        const focused = document.activeElement;
        // A menu that closes hands the focus to its button.
        const isLeftOver = control.contains(focused) || focused?.matches("[popovertarget]");
        if (focused instanceof HTMLElement && isLeftOver) focused.blur();
      });
    }
  });

  // The same after a choice from a menu, unless it was made with the keys.
  let isUsingKeys = false;
  for (const type of ["keydown", "pointerdown"]) {
    addEventListener(type, ({ target }) => {
      isUsingKeys = type === "keydown" && target instanceof Element && !!target.closest("select");
    });
  }
  addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement && !isUsingKeys) target.blur();
  });
}

/** @param {KeyboardEvent} event */
function chordOf({ key, code, ctrlKey, metaKey, shiftKey }) {
  // With a Korean layout the key is a jamo, but its position still names a letter.
  const isForeignLetter = code.startsWith("Key") && !/^[ -~]$/.test(key);
  const name = isForeignLetter ? code.slice(3) : key === " " ? "Space" : key;
  const control = ctrlKey || metaKey ? `Control+${shiftKey ? "Shift+" : ""}` : "";
  return control + (name.length === 1 ? name.toUpperCase() : name);
}

/**
 * @param {string} chord
 * @param {EventTarget | null} target
 */
function belongsToTarget(chord, target) {
  if (!(target instanceof Element)) return false;
  // The board's text shares the page's undo history.
  if (chord.startsWith("Control+") && target.matches("#input, select") && !isDialogOpen())
    return false;
  if (takesKeys(target)) return true;
  return (
    chord === "Space" &&
    target.matches("button:not(nav [aria-pressed=true]), summary, [type=checkbox]")
  );
}
