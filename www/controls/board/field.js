import { refusal } from "../../app/board.js";
import { edit } from "../../app/changes.js";
import { t } from "../../locales/index.js";
import { focusBoard } from "../stage/stage.js";

/**
 * Makes a text field edit the board. A refused value stays in the field, to be mended.
 * @param {HTMLInputElement} field
 * @param {(text: string) => import("#wasm").Edit} editFor
 */
export function editFrom(field, editFor) {
  field.addEventListener("change", async () => {
    const accepted = await edit(editFor(field.value));
    field.setAttribute("aria-invalid", String(!accepted));
    const fault = refusal.value?.fault;
    if (accepted || !fault) return;
    // #message may be on the other side of the page.
    field.setCustomValidity(t(`fault.${fault.kind}`, fault));
    field.reportValidity();
  });
  field.addEventListener("input", () => {
    field.removeAttribute("aria-invalid");
    field.setCustomValidity("");
  });
  field.addEventListener("keydown", ({ key }) => {
    // Leaving the field commits it, and hands the keys back.
    if (key === "Enter") focusBoard();
  });
}
