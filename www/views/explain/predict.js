// Predict: play stops before a telling step, and the user says what it will do.

import { batch, computed, effect, signal } from "@preact/signals-core";
import { isBalls, problem } from "../../app/board.js";
import { ask, ignoreLoss, send } from "../../app/engine.js";
import { showQuiz } from "../../app/look.js";
import { stepFacts } from "../../app/playback.js";
import { select } from "../../app/selection.js";
import { view } from "../../app/view.js";
import { byId, onClick } from "../../basics/dom.js";
import { revealBoard } from "../../controls/stage/stage.js";
import { follow } from "../../controls/stage/zoom.js";
import { t } from "../../locales/index.js";
import { beside, calls, strategy, switchTo, trace } from "./model.js";
import { nameOf } from "./sentence.js";

/** @import { Path, Question } from "#wasm" */

/** Whether each answer so far was right. Null while Predict is off. */
const results = signal(/** @type {boolean[] | null} */ (null));
const questions = signal(/** @type {Question[] | null} */ (null));
const picked = signal(/** @type {number[]} */ ([]));
/** The question that was just answered, and the heights along its cell's path. */
const answered = signal(/** @type {{ question: Question, path?: Path } | null} */ (null));

const isOn = computed(() => results.value !== null && view.value.id === "explain" && !beside.value);
const position = computed(() => stepFacts.value?.position);
const coming = computed(() =>
  isOn.value ? questions.value?.[results.value?.length ?? 0] : undefined,
);
const asking = computed(() =>
  !answered.value && coming.value?.position === position.value ? coming.value : undefined,
);

export const isFinished = computed(() => isOn.value && Boolean(questions.value) && !coming.value);
export const save = () => ({ predict: results.value });

/** @param {import("../../app/snapshot.js").Snapshot} snapshot */
export function restore({ predict, bookmark }) {
  results.value = Array.isArray(predict) ? (bookmark ? predict.map(Boolean) : []) : null;
}

/** @param {Question} question */
const takesSeveral = ({ topic }) => topic === "parents" || topic === "vanish";

/** @param {number} cell */
export function pickAnswer(cell) {
  if (!asking.value) return;
  const others = picked.value.filter((other) => other !== cell);
  picked.value = picked.value.includes(cell) ? others : [...others, cell];
  if (!takesSeveral(asking.value)) mark().catch(ignoreLoss);
}

async function mark() {
  const question = asking.value;
  const path = question && (await ask("path", question.cell));
  if (!question || question !== asking.value) return;
  const { answer } = question;
  const isRight =
    answer.length === picked.value.length && answer.every((cell) => picked.value.includes(cell));
  batch(() => {
    answered.value = { question, path };
    results.value = [...(results.value ?? []), isRight];
    select(null);
  });
}

function clear() {
  batch(() => {
    answered.value = null;
    picked.value = [];
  });
}

/** In place of the step's own, while there is a question or its answer. */
export const quizSentence = computed(() => {
  const question = isOn.value && (answered.value?.question ?? asking.value);
  if (!question) return undefined;
  const { topic, cell, answer, because } = question;
  const [height, lowest = height] = answered.value?.path?.heights ?? [];
  const values = {
    cell: nameOf(cell),
    answer: answer.map(nameOf).join(", "),
    way: because.map(nameOf).join(topic === "vanish" ? ", " : " → "),
    root: nameOf(because.at(-1) ?? 0),
    height: String(height),
    lowest: String(lowest),
  };
  const about = topic === "move" ? /** @type {const} */ (`move.${problem.value.id}`) : topic;
  if (!answered.value) return t(`ask.${about}`, values);
  const stays = topic === "move" && answer[0] === cell && isBalls.value;
  const reason = t(stays ? "because.stays" : `because.${about}`, values);
  return `${t(results.value?.at(-1) ? "predict.right" : "predict.wrong")} ${reason}`;
});

export function setUpPredict() {
  onClick("predict", () => {
    const turnsOn = !isOn.value;
    if (turnsOn && (beside.value || calls.value.length > 0)) switchTo(strategy.value, "");
    results.value = turnsOn ? [] : null;
  });
  onClick("quiz-check", () => mark().catch(ignoreLoss));
  onClick("quiz-next", () => {
    clear();
    if (isFinished.value) results.value = [];
    send("seek", Infinity);
  });
  byId("strategy").addEventListener("change", () => {
    results.value &&= [];
  });
  for (const changing of [position, isOn, questions]) changing.subscribe(clear);
  effect(() => {
    const outline = isOn.value && calls.value.length === 0 && trace.outline.value;
    questions.value = null;
    if (!outline) return;
    ask("questions").then((found) => {
      if (outline === trace.outline.value) questions.value = found;
    }, ignoreLoss);
  });
  asking.subscribe((question) => {
    if (!question) return;
    select(null);
    follow(question.cell);
    revealBoard();
  });
  effect(() => {
    const question = answered.value?.question ?? asking.value;
    const asked = question?.topic === "vanish" ? undefined : question?.cell;
    const marks = question && {
      asked,
      picked: picked.value,
      answer: answered.value?.question.answer,
    };
    showQuiz(isOn.value ? { stop: coming.value?.position, ...marks } : null);
  });
  effect(showBar);
}

function showBar() {
  const [done, total] = [results.value?.length ?? 0, questions.value?.length ?? 0];
  const score = results.value?.filter(Boolean).length;
  const number = answered.value ? done : done + 1;
  const key = total === 0 ? "predict.none" : isFinished.value ? "predict.score" : "predict.count";
  byId("predict").ariaPressed = String(isOn.value);
  byId("quiz").hidden = !isOn.value || !questions.value;
  byId("quiz-count").textContent = t(key, { number, total, score });
  byId("quiz-check").hidden = !asking.value || !takesSeveral(asking.value);
  byId("quiz-next").hidden = Boolean(asking.value) || total === 0;
  byId("quiz-next").textContent = t(
    isFinished.value ? "predict.again" : done ? "predict.next" : "predict.first",
  );
  // At the end of what can be reached, Play would start again.
  byId("play", HTMLButtonElement).disabled =
    Boolean(coming.value) && coming.value?.position === position.value;
}
