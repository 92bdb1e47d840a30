// The Check view: the user's program or its output, and what is wrong with it.

import { computed, effect, signal } from "@preact/signals-core";
import { board, problem } from "../../app/board.js";
import { ask, ignoreLoss, send } from "../../app/engine.js";
import { select, selected, selectedPath } from "../../app/selection.js";
import { view } from "../../app/view.js";
import { byId, element, showText } from "../../basics/dom.js";
import { LANGUAGES } from "../../common/languages.js";
import { findCell } from "../../controls/stage/zoom.js";
import { cellName, t } from "../../locales/index.js";
import { tell } from "../roll/cell.js";
import { ticks } from "../roll/timeline.js";
import { setUpCoding, takeIfCode, takeProgram } from "./coding.js";
import { contrastFigure } from "./contrast.js";
import { setUpFindings } from "./findings.js";
import { setUpJobs } from "./jobs.js";
import { judged, setUpJudging } from "./judging.js";
import { setUpMendHint } from "./mend-hint.js";
import { setUpMending } from "./mending.js";
import {
  isRight,
  marking,
  otherOrigin,
  output,
  prepare,
  restore,
  save,
  takeOutput,
} from "./model.js";
import { setUpNotes } from "./notes.js";
import { setUpOtherProblem } from "./other-problem.js";
import { isOnShow, program, resumePrograms } from "./program.js";
import { setUpProgramList } from "./program-list.js";
import { setUpSamples } from "./samples.js";
import { setUpSeries } from "./series.js";
import { setUpTidying } from "./tidying.js";
import { isWatching, placeInWatch, watchPanes, watchTimeline } from "./watch/model.js";
import { setUpWatch } from "./watch/panels.js";

/** Beside a wrong output, the first sentence is about that output. */
const markedTicks = {
  ...ticks,
  sentence: computed(() => {
    const verdict = otherOrigin.value ? undefined : marking.value?.verdict;
    const isWrong = verdict?.kind === "wrongCells" || verdict?.kind === "wrongCount";
    if (!isWrong || ticks.position.value > 0) return ticks.sentence.value;
    const offer = LANGUAGES[program.value.language].isTraced ? "watch.offer" : "watch.offerPlay";
    return `${t(`verdict.${verdict.kind}`, verdict)}\n${t(offer)}`;
  }),
};

/** @type {import("../../app/view.js").View} */
export const checkView = {
  id: "check",
  get show() {
    return isWatching.value ? "watch" : "roll";
  },
  get timeline() {
    return isWatching.value ? watchTimeline : markedTicks;
  },
  get panes() {
    return isWatching.value ? watchPanes : undefined;
  },
  describeCell: tell,
  takeOutput,
  takeProgram,
  takeIfCode,
  linked,
  resume: resumePrograms,
  prepare,
  save,
  restore,
  setUp() {
    setUpCoding(() => view.value === checkView);
    setUpNotes();
    setUpProgramList();
    setUpTidying();
    setUpOtherProblem();
    setUpJobs();
    setUpJudging();
    setUpFindings();
    setUpMending();
    setUpMendHint();
    setUpWatch();
    setUpOutput();
    setUpVerdict();
    setUpReplay();
    setUpSeries(() => view.value === checkView);
    setUpSamples();
  },
};

/** Gives the program and what it has printed, if there is any of that. */
function linked() {
  const { passed, series: allOutputs } = save();
  // Only Marbles has the series on show.
  const series = problem.value.has.answerPerCell ? [] : allOutputs;
  const hasProgram = program.value.text.trim() !== "";
  const hasOutputs = output.value !== "" || series.some(Boolean) || passed.length > 0;
  if (!hasProgram && !hasOutputs) return undefined;
  return {
    program: hasProgram ? { ...program.value, watch: placeInWatch() } : undefined,
    output: typeof output.value === "string" ? output.value : "",
    series,
    passed,
  };
}

/** What a right output has not shown yet. */
function nextAdvice() {
  if (!problem.value.has.answerPerCell) return "check.trySeries";
  if (!board.value?.isFullSize) return "check.tryLarge";
  return board.value.hasLongPath ? "check.tryBothWays" : "check.tryLong";
}

function setUpOutput() {
  const field = byId("output", HTMLTextAreaElement);
  field.addEventListener("input", () => takeOutput(field.value));
  effect(() => {
    const isText = typeof output.value === "string";
    showText(field, isText ? String(output.value) : "");
    field.placeholder = t(isText ? "check.placeholder" : "check.hidden");
  });
  effect(() => {
    const origin = otherOrigin.value;
    byId("output-origin").hidden = !origin;
    byId("output-origin").textContent = origin ? t(`check.origin.${origin}`) : "";
  });
}

function setUpVerdict() {
  effect(() => {
    const [found, grid] = [marking.value, board.value?.reading];
    const { answerPerCell } = problem.value.has;
    const verdict = byId("verdict");
    const isOfProgram = found && !otherOrigin.value;
    verdict.className = isOfProgram ? (isRight(found) ? "right" : "danger") : "";
    verdict.textContent = found
      ? t(`verdict.${found.verdict.kind}`, found.verdict)
      : t("check.how");
    if (found?.hasDebug) verdict.prepend(`${t("verdict.debug")} `);
    if (found && isRight(found)) verdict.append(` ${t(nextAdvice())}`);

    const wrongCells = found && grid ? found.wrongCells.map((wrong) => wrongCell(wrong, grid)) : [];
    byId("wrong-cells").replaceChildren(...wrongCells);

    const hasWrongValues =
      found?.verdict.kind === "wrongCells" || found?.verdict.kind === "wrongCount";
    byId("legend-wrong").hidden = view.value !== checkView || found?.verdict.kind !== "wrongCells";
    // One output can match a mistake by chance, and the judge has seen many.
    const isJudged = isOnShow(judged.value?.program.text);
    byId("diagnosis").hidden = !hasWrongValues || isJudged || otherOrigin.value === "earlier";
    if (!found || !grid) return;
    const lead =
      found.contrasts.length === 0
        ? "check.noMatch"
        : answerPerCell
          ? "check.match"
          : "check.consistent";
    byId("diagnosis-lead").textContent = t(lead, { count: found.contrasts.length });
    byId("contrasts").replaceChildren(
      ...found.contrasts.map((contrast) => contrastFigure(contrast, grid)),
    );
  });
}

/**
 * @param {import("#wasm").WrongCell} wrong
 * @param {{ cols: number }} grid
 */
function wrongCell(wrong, grid) {
  const label = t("check.wrongCell", { ...wrong, cell: cellName(wrong.cell, grid) });
  const onclick = () => {
    // Selecting it afresh replays it again.
    select(null);
    findCell(wrong.cell);
  };
  return element("li", {}, element("button", { onclick }, label));
}

/** Selecting a wrong cell plays its basin from the start. */
function setUpReplay() {
  const replayed = signal(/** @type {import("#wasm").WrongCell | null} */ (null));
  const isActive = () => view.value === checkView && marking.value?.verdict.kind === "wrongCells";

  /** @type {(cell: number, plays: boolean) => Promise<void>} */
  async function replay(cell, plays) {
    const wrong = await ask("wrongAt", cell);
    if (!wrong || cell !== selected.value) return;
    replayed.value = wrong;
    if (!plays) return;
    send("seek", 0);
    send("togglePlay");
  }
  // A selection that comes with a link or a reload keeps its position.
  let selectedBefore = selected.value;
  effect(() => {
    const [cell, isNew] = [selected.value, selected.value !== selectedBefore];
    selectedBefore = cell;
    replayed.value = null;
    if (isActive() && cell !== null) replay(cell, isNew).catch(ignoreLoss);
  });

  effect(() => {
    const [wrong, path, grid] = [replayed.value, selectedPath.value, board.value?.reading];
    byId("replay").hidden = !isActive();
    byId("replay").textContent =
      wrong && path?.cell === wrong.cell && grid
        ? t(wrong.expected ? "check.replay" : "check.replayEmpty", {
            ...wrong,
            cell: cellName(wrong.cell, grid),
            root: cellName(path.end, grid),
          })
        : t("check.clickCell");
  });
}
