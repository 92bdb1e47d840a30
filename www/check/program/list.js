// The list of kept programs.

import { computed, effect } from "@preact/signals-core";
import { problem } from "../../app/board.js";
import { byId, element } from "../../basics/dom.js";
import { LANGUAGES } from "../../common/languages.js";
import { switchTo } from "../../controls/board/problem.js";
import { linesToShow, listHistory } from "../../controls/history-list.js";
import { t } from "../../locales/index.js";
import { programs, removed } from "../../saving/kept.js";
import { isProgram, rowsOf } from "../../saving/version.js";
import { open, work } from "./model.js";

/** @typedef {import("../../saving/version.js").Version<import("../../saving/version.js").ProgramWork>} ProgramVersion */

export function setUpProgramList() {
  listHistory(byId("programs"), {
    versions: programs,
    removed: computed(() => removed.value.filter(isProgram)),
    rowOnShow: computed(() => work.value.row),
    describe,
    open: reopen,
  });
  effect(() => {
    const count = rowsOf(programs.value).length;
    byId("programs-button").textContent = t("programs", { count });
    byId("programs-empty").hidden = count > 0;
  });
}

/**
 * @param {ProgramVersion} version
 * @param {ProgramVersion} latest
 */
function describe(version, latest) {
  const { name, language, text } = version;
  const notes = [t(`problem.${version.problem}`)];
  if (name) notes.unshift(LANGUAGES[language].name);
  if (version.canBeMadeAgain) notes.push(t("programs.listing"));
  if (version.isFromLink) notes.push(t("programs.fromLink"));
  const lines = element("samp", {}, linesToShow(text, latest.text).join("\n"));
  return { title: name ?? LANGUAGES[language].name, notes, sample: lines };
}

/** @param {ProgramVersion} version */
async function reopen(version) {
  if (version.problem !== problem.value.id) await switchTo(version.problem);
  open(version);
}
