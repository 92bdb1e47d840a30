import { isEmbedded } from "./address.js";
import { setUpEmbedded } from "./embedded.js";
import { startEngine } from "./engine.js";
import { setUpKeys } from "./keys.js";
import { openFirstBoard } from "./opening.js";
import { setUpAnswer } from "./panels/answer.js";
import { setUpCaption } from "./panels/caption.js";
import { setUpCell } from "./panels/cell.js";
import { setUpCheck } from "./panels/check/index.js";
import { setUpCompare } from "./panels/compare/index.js";
import { setUpCursor } from "./panels/cursor.js";
import { setUpEditing } from "./panels/editing.js";
import { setUpExplain } from "./panels/explain/index.js";
import { setUpFiles } from "./panels/files.js";
import { setUpGenerate } from "./panels/generate.js";
import { setUpHeader } from "./panels/header.js";
import { setUpInput } from "./panels/input.js";
import { setUpLanguage } from "./panels/language.js";
import { setUpLayers } from "./panels/layers.js";
import { setUpMessage } from "./panels/message.js";
import { setUpNow } from "./panels/now.js";
import { setUpPlayback } from "./panels/playback.js";
import { setUpProblem } from "./panels/problem.js";
import { setUpProgress } from "./panels/progress.js";
import { setUpRoots } from "./panels/roots.js";
import { setUpShare } from "./panels/share/index.js";
import { setUpStage } from "./panels/stage.js";
import { setUpViews } from "./panels/views.js";
import { setUpZoom } from "./panels/zoom.js";
import { followView, restoreWorker } from "./queue.js";
import { followSelection } from "./selection.js";
import { notice } from "./state.js";

/** A module whose one function has a local of type v128, which only wasm SIMD allows. */
const SIMD_PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 6, 1, 4, 1, 1, 123, 11,
];

if (isEmbedded) setUpEmbedded();
setUpLanguage();
setUpHeader();
if (
  globalThis.OffscreenCanvas &&
  globalThis.DecompressionStream &&
  globalThis.WebAssembly?.validate(Uint8Array.from(SIMD_PROBE))
) {
  setUpViews();
  setUpStage();
  setUpZoom();
  startEngine(restoreWorker);
  followSelection();
  setUpProgress();
  setUpProblem();
  if (!isEmbedded) {
    setUpInput();
    setUpFiles();
  }
  setUpMessage();
  setUpGenerate();
  setUpLayers();
  setUpEditing();
  setUpNow();
  setUpCell();
  setUpRoots();
  setUpAnswer();
  setUpPlayback();
  setUpExplain();
  setUpCompare();
  setUpCheck();
  setUpCaption();
  setUpCursor();
  setUpShare();
  setUpKeys();
  openFirstBoard();
  followView();
} else {
  notice.value = "notice.oldBrowser";
}
