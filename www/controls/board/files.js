// Files that are opened, dropped, pasted or downloaded: boards, and in Check, outputs.

import { openText } from "../../app/changes.js";
import { byId, download, onClick } from "../../app/dom.js";
import { ask } from "../../app/engine.js";
import { notify } from "../../app/notice.js";
import { enqueue } from "../../app/queue.js";
import { openView, view, views } from "../../app/view.js";
import { selectFault } from "./message.js";

export function setUpFiles() {
  const picker = byId("file", HTMLInputElement);
  onClick("open", () => picker.click());
  picker.onchange = async () => {
    await openFiles(picker.files, true);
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
    openFiles(event.dataTransfer?.files, event.target === byId("input"));
  });
}

/**
 * Takes the files that `rollboard check --save` writes by their endings. Any other file is a board,
 * or in Check, an output.
 * @param {FileList | null | undefined} list
 * @param {boolean} [isMeantAsBoard]
 */
export async function openFiles(list, isMeantAsBoard = false) {
  const files = [...(list ?? [])];
  /** @param {string} ending */
  const named = (ending) => files.find(({ name }) => name.endsWith(ending));
  let [board, output] = [named(".in"), named(".actual")];
  if (!board && !output) {
    if (view.value.takeOutput && !isMeantAsBoard) [output] = files;
    else [board] = files;
  }
  const [boardCopy, outputCopy] = await Promise.all(
    [board, output].map((file) => file && enqueue(() => ask("copy", file))),
  );
  if (boardCopy === null || outputCopy === null) notify("notice.fileUnreadable");
  if (boardCopy) await openText(boardCopy).then(selectFault);
  if (!outputCopy) return;
  const taker = views.value.find(({ takeOutput }) => takeOutput);
  openView(taker?.id);
  await taker?.takeOutput?.(outputCopy);
}

export async function downloadBoard(name = "board.in") {
  const blob = await enqueue(() => ask("text"));
  if (blob) download(blob, name);
}
