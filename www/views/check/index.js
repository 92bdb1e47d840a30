// The Check view: the user's output, and what is wrong with it.

import { effect, signal } from "@preact/signals-core";
import { setOutput } from "../../app/changes.js";
import { byId, element, showText } from "../../app/dom.js";
import { ask, ignoreLoss, send } from "../../app/engine.js";
import { selectedPath } from "../../app/selection.js";
import { board, isMarbles, mode, output, review, selected } from "../../app/state.js";
import { findCell } from "../../controls/stage/zoom.js";
import { cellName, t } from "../../locales/index.js";
import { contrastFigure } from "./contrast.js";
import { setUpSamples } from "./samples.js";
import { setUpSeries } from "./series.js";

export function setUpCheck() {
  setUpOutput();
  setUpVerdict();
  setUpReplay();
  setUpSeries();
  setUpSamples();
}

function setUpOutput() {
  const field = byId("output", HTMLTextAreaElement);
  field.addEventListener("input", () => setOutput(field.value));
  effect(() => {
    const isText = typeof output.value === "string";
    showText(field, isText ? String(output.value) : "");
    field.placeholder = t(isText ? "check.placeholder" : "check.hidden");
  });
}

function setUpVerdict() {
  effect(() => {
    const [found, grid] = [review.value, board.value?.reading];
    const verdict = byId("verdict");
    verdict.className = found ? (found.verdict.kind === "right" ? "right" : "danger") : "";
    verdict.textContent = found
      ? t(`verdict.${found.verdict.kind}`, found.verdict)
      : t("check.how");
    if (found?.verdict.kind === "right")
      verdict.append(` ${t(isMarbles.value ? "check.trySeries" : "check.tryLarge")}`);

    const wrongCells = found && grid ? found.wrongCells.map((wrong) => wrongCell(wrong, grid)) : [];
    byId("wrong-cells").replaceChildren(...wrongCells);

    const hasWrongValues =
      found?.verdict.kind === "wrongCells" || found?.verdict.kind === "wrongCount";
    byId("diagnosis").hidden = !hasWrongValues;
    if (!found || !grid) return;
    const lead =
      found.contrasts.length === 0
        ? "check.noMatch"
        : isMarbles.value
          ? "check.consistent"
          : "check.match";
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
    selected.value = null;
    findCell(wrong.cell);
  };
  return element("li", {}, element("button", { onclick }, label));
}

/** Selecting a wrong cell plays its basin from the start. */
function setUpReplay() {
  /** @type {import("../../app/state.js").Maybe<import("#wasm").WrongCell>} */
  const replayed = signal(null);
  const isActive = () => mode.value === "check" && review.value?.verdict.kind === "wrongCells";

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
