import { byId } from "../dom.js";
import { edit } from "../session.js";

/**
 * Makes a text field edit the board. A refused value stays in the field, to be mended.
 * @param {HTMLInputElement} field
 * @param {(text: string) => import("#wasm").Edit} editFor
 */
export function editFrom(field, editFor) {
  field.addEventListener("change", async () => {
    const accepted = await edit(editFor(field.value));
    field.setAttribute("aria-invalid", String(!accepted));
  });
  field.addEventListener("input", () => field.removeAttribute("aria-invalid"));
  field.addEventListener("keydown", ({ key }) => {
    // Leaving the field commits it, and hands the keys back to playback.
    if (key === "Enter") byId("stage").focus({ preventScroll: true });
  });
}
