// The script in run/ that brings the editor, the judge and the sandbox to the page.

import { addSentences, element, enqueue, upgrade } from "#page";
import { judging as en } from "../locales/en/judging.js";
import { judging as ko } from "../locales/ko/judging.js";
import { focus, setUpEditor } from "./editor.js";
import { setUpFindings } from "./findings.js";
import { explainTrace } from "./java-trace.js";
import { judge, run, setUpJobs } from "./jobs.js";

addSentences({ en, ko });
document.head.append(element("style", {}, EDITOR_STYLE));
enqueue(async () => upgrade(WORKER_SOURCE));
setUpEditor();
setUpJobs();
setUpFindings();

const editor = { focus, judge, run, explainTrace };
/** @typedef {typeof editor} Editor */
Object.assign(document.currentScript ?? {}, { made: editor });
