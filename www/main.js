import { setUpEmbedded } from "./app/embedded.js";
import { openFirstBoard } from "./app/opening.js";
import { followView, startWorker } from "./app/queue.js";
import { followSelection } from "./app/selection.js";
import { setViews } from "./app/view.js";
import { isEmbedded } from "./basics/address.js";
import { notify } from "./basics/notice.js";
import { setUpExamples } from "./controls/board/examples.js";
import { setUpFiles } from "./controls/board/files.js";
import { setUpGenerate } from "./controls/board/generate.js";
import { setUpInput } from "./controls/board/input.js";
import { setUpMessage } from "./controls/board/message.js";
import { setUpProblem } from "./controls/board/problem.js";
import { setUpRecent } from "./controls/board/recent.js";
import { setUpHeader } from "./controls/header.js";
import { setUpKeys } from "./controls/keys.js";
import { setUpLanguage } from "./controls/language.js";
import { setUpMenus } from "./controls/menus.js";
import { setUpCaption } from "./controls/playback/caption.js";
import { setUpPlayback } from "./controls/playback/playback.js";
import { setUpProgress } from "./controls/progress.js";
import { setUpShare } from "./controls/share/index.js";
import { setUpCursor } from "./controls/stage/cursor.js";
import { setUpLayers } from "./controls/stage/layers.js";
import { setUpStage } from "./controls/stage/stage.js";
import { setUpZoom } from "./controls/stage/zoom.js";
import { setUpLesson } from "./lesson/card.js";
import { contentsOfStop } from "./lesson/stops.js";
import { VIEWS } from "./views/index.js";
import { setUpTabs } from "./views/tabs.js";

/** A module whose one function has a local of type v128, which only wasm SIMD allows. */
const SIMD_PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 6, 1, 4, 1, 1, 123, 11,
];

setViews(VIEWS);
if (isEmbedded) setUpEmbedded();
setUpLanguage();
setUpHeader();
if (
  globalThis.OffscreenCanvas &&
  "popover" in document.body &&
  globalThis.DecompressionStream &&
  globalThis.WebAssembly?.validate(Uint8Array.from(SIMD_PROBE))
) {
  setUpTabs();
  setUpStage();
  setUpZoom();
  startWorker();
  followSelection();
  setUpProgress();
  setUpProblem();
  if (!isEmbedded) {
    setUpInput();
    setUpFiles();
    setUpRecent();
    setUpExamples();
    setUpMenus();
    setUpLesson();
  }
  setUpMessage();
  setUpGenerate();
  setUpLayers();
  setUpPlayback();
  for (const { setUp } of VIEWS) setUp();
  setUpCaption();
  setUpCursor();
  setUpShare();
  setUpKeys();
  openFirstBoard(contentsOfStop);
  followView();
} else {
  notify("notice.oldBrowser");
}
