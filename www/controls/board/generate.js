import { effect } from "@preact/signals-core";
import { problem, source } from "../../app/board.js";
import { generate } from "../../app/changes.js";
import { byId, fillMenu } from "../../app/dom.js";
import { isRecipe } from "../../common/source.js";
import { t } from "../../locales/index.js";
import { revealBoard } from "../stage/stage.js";

export function setUpGenerate() {
  const shape = byId("shape", HTMLSelectElement);
  const [rows, cols, count, seed, flip] = ["rows", "cols", "count", "seed", "flip"].map((id) =>
    byId(id, HTMLInputElement),
  );

  effect(() => {
    fillMenu(
      shape,
      problem.value.shapes.map((name) => new Option(t(`shape.${name}`), name)),
    );
    // A hidden field must not be able to hold the form up.
    cols.disabled = problem.value.has.squareBoard;
    count.disabled = !problem.value.has.startsAndTicks;
  });

  effect(() => {
    const { content } = source.value;
    if (!isRecipe(content)) return;
    shape.value = content.shape;
    rows.valueAsNumber = content.rows;
    cols.valueAsNumber = content.cols;
    seed.valueAsNumber = content.seed ?? 0;
    count.value = String(content.marbles ?? "");
    flip.checked = content.flip ?? false;
  });

  /** @returns {import("#wasm").Recipe} */
  const recipe = () => ({
    problem: problem.value.id,
    shape: shape.value,
    rows: rows.valueAsNumber,
    cols: (cols.disabled ? rows : cols).valueAsNumber,
    seed: seed.valueAsNumber,
    flip: flip.checked,
    marbles: (!count.disabled && count.valueAsNumber) || undefined,
  });

  byId("generate").addEventListener("submit", (event) => {
    event.preventDefault();
    // The same recipe again would seem to do nothing, so it gets the next seed.
    if (JSON.stringify(recipe()) === JSON.stringify(source.value.content)) seed.stepUp();
    generate(recipe()).then(revealBoard);
  });
}
