// The script in run/ that brings the editor, the judge and the sandbox to the page.

import { addSentences, element, enqueue, upgrade } from "#page";
import { judging as en } from "../locales/en/judging.js";
import { watching as watchingEn } from "../locales/en/watching.js";
import { judging as ko } from "../locales/ko/judging.js";
import { watching as watchingKo } from "../locales/ko/watching.js";
import { focus, setUpEditor } from "./editor.js";
import { setUpFindings } from "./findings.js";
import { explainTrace } from "./java-trace.js";
import { judge, run, setUpJobs } from "./jobs.js";
import { setUpWatch } from "./watch/panels.js";
import { watch, watchPasted } from "./watch/start.js";

addSentences({ en: { ...en, ...watchingEn }, ko: { ...ko, ...watchingKo } });
document.head.append(element("style", {}, EDITOR_STYLE));
enqueue(async () => upgrade(WORKER_SOURCE));
setUpEditor();
setUpJobs();
setUpFindings();
setUpWatch();

const editor = { focus, judge, run, watch, watchPasted, explainTrace };
/** @typedef {typeof editor} Editor */
Object.assign(document.currentScript ?? {}, { made: editor });
