import { effect, untracked } from "@preact/signals-core";
import { board, complain } from "../../app/board.js";
import { boardsAsked, edit } from "../../app/changes.js";
import { view } from "../../app/view.js";
import { t } from "../../locales/index.js";
import { focusBoard } from "../stage/stage.js";

/**
 * Makes a text field edit the board. Enter or leaving it commits, and Esc cancels. What is typed is
 * for one board and one subject, and is dropped if either changes first.
 * @param {HTMLInputElement} field
 * @param {object} how
 * @param {() => string} how.value What the board holds.
 * @param {(text: string) => import("#wasm").BoardEdit} how.editFor
 * @param {() => unknown} [how.subject]
 */
export function editFrom(field, { value, editFor, subject }) {
  let isTyping = false;
  let subjects = 0;

  /** @param {string} reason Empty if there is none. */
  function markRefused(reason) {
    field.ariaInvalid = reason ? "true" : null;
    field.setCustomValidity(reason);
  }

  function reset() {
    isTyping = false;
    field.value = untracked(value);
    markRefused("");
    if (document.activeElement === field) field.select();
  }

  /** @param {boolean} mayTakeFocus */
  async function commit(mayTakeFocus) {
    if (!isTyping) return;
    isTyping = false;
    const [text, typedFor] = [field.value, subjects];
    const fault = (await edit(editFor(text)))?.refusal?.fault;
    if (!fault || typedFor !== subjects || isTyping) return;
    // A refused value stays, to be corrected.
    field.value = text;
    markRefused(t(`input.${fault.kind}`, fault));
    if (mayTakeFocus) field.reportValidity();
  }

  field.addEventListener("input", () => {
    isTyping = true;
    markRefused("");
  });
  // Going to another window is not leaving the field.
  field.addEventListener("blur", () => document.activeElement !== field && commit(false));
  field.addEventListener("keydown", ({ key, isComposing }) => {
    if (isComposing || (key !== "Enter" && key !== "Escape")) return;
    if (key === "Enter") commit(true);
    else {
      reset();
      complain(null);
    }
    focusBoard();
  });
  effect(() => {
    void [boardsAsked.value, view.value, subject?.()];
    subjects++;
    // The complaint is about the value that is now taken out of the field.
    if (field.ariaInvalid) complain(null);
    reset();
  });
  effect(() => {
    void [board.value, value()];
    if (!isTyping) reset();
  });
}
