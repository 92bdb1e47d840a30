// The script in run/ that brings CodeMirror. The page takes what it leaves on its own element.

import { Editor } from "./editor.js";

Object.assign(document.currentScript ?? {}, { made: Editor });
