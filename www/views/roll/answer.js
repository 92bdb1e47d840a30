import { effect } from "@preact/signals-core";
import { board, problem, refusal } from "../../app/board.js";
import { ask } from "../../app/engine.js";
import { enqueue } from "../../app/queue.js";
import { byId, element, onClick } from "../../basics/dom.js";
import { onCopy } from "../../controls/copy.js";
import { download } from "../../controls/download.js";
import { t } from "../../locales/index.js";

const LONGEST_ALIGNED = 1500;
const SHORT = { width: 20, lines: 7 };

export function setUpAnswer() {
  effect(() => {
    const { answer = "", answerIsWhole = true } = board.value ?? {};
    byId("answer").replaceChildren(
      ...(answer.length > LONGEST_ALIGNED ? [answer] : aligned(answer)),
    );
    byId("answer").classList.toggle("single", !problem.value.has.answerPerCell);
    byId("answer-corner").hidden = answerIsWhole;
    // A short answer is quicker to copy, and does not scroll.
    const lines = answer.trimEnd().split("\n");
    const isShort =
      lines.length <= SHORT.lines && lines.every(({ length }) => length <= SHORT.width);
    byId("download-answer").hidden = isShort;
    if (isShort) byId("answer").removeAttribute("tabindex");
    else byId("answer").tabIndex = 0;
  });

  effect(() => {
    const isStale = Boolean(refusal.value);
    byId("answer-title").textContent = t(isStale ? "answer.stale" : "answer");
    byId("answer").classList.toggle("stale", isStale);
  });

  const whole = () => enqueue(() => ask("answer"));
  onClick("download-answer", async () => {
    const blob = await whole();
    if (blob) download(blob, "board.out");
  });
  onCopy("copy-answer", () => (board.value?.answerIsWhole ? board.value.answer : whole()));
}

/**
 * Lines the columns up with boxes, not spaces, so that selected text is still the exact answer.
 * @param {string} answer
 */
function aligned(answer) {
  const words = answer.split(/(\d+)/);
  const width = `${Math.max(...words.map((word) => word.length))}ch`;
  return words.map((word, index) => {
    if (index % 2 === 0) return word;
    const box = element("span", { className: word === "0" ? "zero" : "" }, word);
    box.style.width = width;
    return box;
  });
}
