// Files that are opened, dropped, pasted or downloaded: boards, programs, and in Check, outputs.

import catalogue from "#catalogue";
import { openText } from "../../app/changes.js";
import { ask, unlessStopped } from "../../app/engine.js";
import { enqueue } from "../../app/queue.js";
import { checker, openView, view } from "../../app/view.js";
import { byId, onClick } from "../../basics/dom.js";
import { notify } from "../../basics/notice.js";
import { languageOfFile } from "../../common/program.js";
import { atHand, inParts } from "../../common/source.js";
import { download } from "../download.js";
import { selectFault } from "./message.js";

export function setUpFiles() {
  const picker = byId("file", HTMLInputElement);
  onClick("open", () => picker.click());
  picker.onchange = async () => {
    await openFiles(picker.files, "board");
    picker.value = "";
  };

  const hint = byId("drop-hint");
  /** @param {DragEvent} event */
  const hasFiles = (event) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    hint.hidden = false;
  });
  addEventListener("dragleave", ({ relatedTarget }) => {
    if (!relatedTarget) hint.hidden = true;
  });
  addEventListener("drop", (event) => {
    hint.hidden = true;
    if (!hasFiles(event)) return;
    event.preventDefault();
    const isOver = (/** @type {string} */ id) => event.composedPath().includes(byId(id));
    const target = isOver("input") ? "board" : isOver("coding") ? "program" : undefined;
    openFiles(event.dataTransfer?.files, target);
  });
}

/**
 * Takes programs, and the files that `rollboard check --save` writes, by their endings. Any other
 * file is a board, or in Check, an output.
 * @param {FileList | null | undefined} list
 * @param {"board" | "program"} [target] What they were given to.
 */
export async function openFiles(list, target) {
  const files = [...(list ?? [])];
  /** @param {string} ending */
  const named = (ending) => files.find(({ name }) => name.endsWith(ending));
  let [board, output] = [named(".in"), named(".actual")];
  const isForEditor = !board && !output && target === "program";
  const source = files.find(({ name }) => isForEditor || languageOfFile(name));
  if (!board && !output && !source) {
    if (view.value.takeOutput && target !== "board") [output] = files;
    else [board] = files;
  }
  const [boardCopy, outputCopy] = await Promise.all(
    [board, output].map((file) => file && enqueue(() => unlessStopped(copyOf(file)))),
  );
  if (boardCopy === null || outputCopy === null) notify("notice.fileUnreadable");
  if (boardCopy) await openText(boardCopy).then(selectFault);
  if (source) checker.value?.takeProgram?.(source);
  if (!outputCopy) return;
  openView(checker.value?.id);
  await checker.value?.takeOutput?.(outputCopy);
}

/**
 * A File only points at the disk. Undo and storage need the bytes as they are now.
 * @param {File} file
 * @returns {Promise<Blob | null>} Null if it cannot be read.
 */
async function copyOf(file) {
  // One past the limit is refused by its size alone, when it is loaded.
  if (file.size > catalogue.mostBytes) return file;
  try {
    const [copy, parts] = await Promise.all([new Response(file.stream()).blob(), inParts(file)]);
    atHand.set(copy, parts);
    return copy;
  } catch {
    return null;
  }
}

export async function downloadBoard(name = "board.in") {
  const blob = await enqueue(() => ask("text"));
  if (blob) download(blob, name);
}
