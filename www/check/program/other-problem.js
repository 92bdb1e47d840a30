// A program that was written for the other problem.

import { effect } from "@preact/signals-core";
import { problem } from "../../app/board.js";
import { ask, ignoreLoss } from "../../app/engine.js";
import { byId, linkButton } from "../../basics/dom.js";
import { owned } from "../../basics/signals.js";
import { switchTo } from "../../controls/board/problem.js";
import { t } from "../../locales/index.js";
import { bring, program, work } from "./model.js";

/** @import { Problem } from "#wasm" */

/**
 * Gives whether it was moved, which it is not if the loading is cancelled.
 * @param {Problem} other
 */
export async function moveProgramTo(other) {
  const { text, language, name } = work.value;
  if (!(await switchTo(other))) return false;
  bring(text, { language, name });
  return true;
}

/** The judge finds it out by running a program. Java cannot run here, so its text is looked at. */
export function setUpOtherProblem() {
  const note = byId("misfit");
  const [read, setRead] = owned(/** @type {Problem | undefined} */ (undefined));
  effect(() => {
    const { language, text } = program.value;
    if (language === "java") ask("problemReadByJava", text).then(setRead, ignoreLoss);
  });
  effect(() => {
    const other = read.value;
    note.hidden = !other || other === problem.value.id || program.value.language !== "java";
    if (!other) return;
    const label = t("program.misfit.move", { problem: t(`problem.${other}`) });
    note.replaceChildren(
      `${t(`program.misfit.${other}`)} `,
      linkButton(label, () => moveProgramTo(other)),
    );
  });
}
