// Says what was taken off a pasted program before it ran, and can put that back.

import { effect } from "@preact/signals-core";
import { ask } from "../../app/engine.js";
import { byId, onClick } from "../../basics/dom.js";
import { owned } from "../../basics/signals.js";
import { t } from "../../locales/index.js";
import { program, rewrite } from "./model.js";

/** @import { Tidied } from "#wasm" */
/** @import { Program } from "./recognising.js" */

const [lastTidying, setLastTidying] = owned(
  /** @type {(Tidied & { before: string }) | null} */ (null),
);
/** The user has put this text back, so it is judged as it is. */
let declined = "";

/**
 * Gives the program without what copying has added, if there is any such thing.
 * @param {Program} program
 */
export async function findTidying({ language, text }) {
  if (text === declined) return undefined;
  const tidied = await ask("tidyProgram", text, language);
  // The blank lines at the start and the end are dropped.
  return tidied && { ...tidied, text: `${tidied.text.replace(/^\s*\n/, "").trimEnd()}\n` };
}

/** @param {Tidied} tidied */
export function showTidied(tidied) {
  setLastTidying({ ...tidied, before: program.value.text });
  rewrite(tidied.text);
}

export function setUpTidying() {
  onClick("untidy", () => {
    declined = lastTidying.value?.before ?? "";
    if (declined) rewrite(declined);
  });
  effect(() => {
    const tidying = lastTidying.value;
    byId("tidied").hidden = tidying?.text !== program.value.text;
    const names = tidying?.removed.map((clutter) => t(`clutter.${clutter}`)) ?? [];
    byId("tidied-text").textContent = t("tidied", { names: names.join(", ") });
  });
}
